"""kiosk report"""

import argparse
import datetime
import sys
from pathlib import Path

from kiosk.cli.console.options import add_exhibit, exhibit_root, open_exhibit
from kiosk.exhibit.cache import load_cached
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.load import load
from kiosk.exhibit.model import Exhibit
from kiosk.store.usage import report
from kiosk.store.usage.sources import files_of, open_counts


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    parser.add_argument(
        "--out", type=Path, metavar="FILE", help="write an .html page, a .csv or a .json file"
    )
    kinds = parser.add_mutually_exclusive_group()
    kinds.add_argument("--json", dest="kind", action="store_const", const="json", help="write JSON")
    kinds.add_argument("--csv", dest="kind", action="store_const", const="csv", help="write CSV")
    parser.add_argument("--from", dest="first", type=_day, metavar="DATE", help="the first day to count")
    parser.add_argument("--to", dest="last", type=_day, metavar="DATE", help="the last day to count")
    parser.add_argument(
        "--merge",
        type=Path,
        nargs="+",
        action="extend",
        default=[],
        metavar="SOURCE",
        help="add other kiosks: their JSON reports, databases or state folders",
    )


def run(arguments: argparse.Namespace) -> int:
    out: Path | None = arguments.out
    kind = arguments.kind or _kind_of(out)
    if arguments.first and arguments.last and arguments.first > arguments.last:
        raise UserError("--from is later than --to. Swap them.")
    if out:
        _require_not_a_source(out, [arguments.state, *arguments.merge])
    exhibit = _exhibit_for_titles(arguments) if kind == "page" else None
    with open_counts(arguments.state, arguments.merge, arguments.first, arguments.last) as counts:
        if kind != "text":
            sys.stderr.writelines(f"kiosk: {loss}\n" for loss in counts.losses)
        if out:
            report.write_file(out, kind, counts, exhibit)
            print(f"Wrote {out}.")
        else:
            report.write(sys.stdout, kind, counts, exhibit)
    return 0


def _kind_of(out: Path | None) -> report.Kind:
    if out is None:
        return "text"
    if out.suffix.lower() not in report.KINDS:
        raise UserError(f"cannot tell what to write in {out}. End its name with .html, .csv or .json.")
    return report.KINDS[out.suffix.lower()]


def _require_not_a_source(out: Path, sources: list[Path]) -> None:
    for source in sources:
        if any(file.resolve() == out.resolve() for file in files_of(source)):
            raise UserError(f"{out} is one of the sources, and would be lost. Give --out another name.")


def _exhibit_for_titles(arguments: argparse.Namespace) -> Exhibit | None:
    if arguments.exhibit:
        return open_exhibit(arguments)
    # A kiosk has its exhibit cached already. Anywhere else, a report makes no cache.
    root = exhibit_root(arguments)
    cache = arguments.state / "cache"
    loaded = load_cached(root, cache) if cache.is_dir() else load(root)
    return loaded.exhibit


def _day(written: str) -> datetime.date:
    try:
        return datetime.date.fromisoformat(written)
    except ValueError:
        raise argparse.ArgumentTypeError("write year-month-day, as in 2027-03-31") from None
