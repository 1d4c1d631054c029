"""kiosk check"""

import argparse
import json

from kiosk.cli.console.options import add_exhibit, exhibit_root
from kiosk.exhibit.problems import has_errors
from kiosk.station.device.memory import reuse_freed_memory
from kiosk.store.checks.folder import check_folder
from kiosk.store.checks.whole import whole_pictures


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    parser.add_argument("--strict", action="store_true", help="exit 1 on warnings too")
    parser.add_argument("--json", action="store_true", help="write the problems as JSON")


def run(arguments: argparse.Namespace) -> int:
    reuse_freed_memory()
    root = exhibit_root(arguments)
    with whole_pictures(root, arguments.state / "cache") as known_whole:
        problems = check_folder(root, known_whole=known_whole)
    if arguments.json:
        print(json.dumps({"problems": [problem.printed() for problem in problems]}, indent=2))
    else:
        print("\n".join(map(str, problems)) or "No problems found.")
    if arguments.strict and problems:
        return 1
    return 1 if has_errors(problems) else 0
