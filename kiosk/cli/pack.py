"""kiosk pack"""

import argparse
from pathlib import Path

from kiosk.cli.console.options import add_exhibit, exhibit_root
from kiosk.cli.console.progress import Progress
from kiosk.station.device.memory import reuse_freed_memory
from kiosk.store.checks.full import check_fully
from kiosk.store.checks.whole import whole_pictures
from kiosk.store.releases.pack import pack


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="the zip to write")


def run(arguments: argparse.Namespace) -> int:
    reuse_freed_memory()
    root = exhibit_root(arguments)
    with whole_pictures(root, arguments.state / "cache") as known_whole:
        packed = pack(root, arguments.out, check_fully, Progress, known_whole)
    megabytes = arguments.out.stat().st_size / 1e6
    print(
        *packed.warnings,
        f"Wrote {arguments.out}: {len(packed.checksums)} files, {megabytes:.1f} MB.",
        sep="\n",
    )
    return 0
