"""kiosk install"""

import argparse
from pathlib import Path

from kiosk.cli.console.progress import Progress, say_waiting
from kiosk.exhibit.yamlfile.text import plain
from kiosk.station.device.memory import reuse_freed_memory
from kiosk.store.checks.full import check_fully
from kiosk.store.releases.store import ReleaseStore
from kiosk.store.releases.switching import install


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, metavar="FILE_OR_FOLDER", help="a pack, or an exhibit's folder or zip"
    )


def run(arguments: argparse.Namespace) -> int:
    reuse_freed_memory()
    with ReleaseStore(arguments.state).changing(say_waiting) as store:
        outcome = install(arguments.source, store, check_fully, Progress)
    title = plain(outcome.exhibit.settings.title)
    if outcome.switched:
        news = f'Installed "{title}" as release {outcome.release}. A running kiosk shows it between visits.'
    else:
        news = f'"{title}" is already installed, as release {outcome.release}.'
    print(*outcome.warnings, news, sep="\n")
    return 0
