"""Arguments that several commands share, and the exhibit they lead to."""

import argparse
import re
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import suggest
from kiosk.exhibit.yamlfile.files import Misread
from kiosk.exhibit.yamlfile.kinds import LanguageCode
from kiosk.exhibit.yamlfile.reading import Reading
from kiosk.store.releases.folder import open_folder
from kiosk.store.releases.store import current_root


def add_exhibit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "exhibit",
        nargs="?",
        type=Path,
        metavar="EXHIBIT",
        help="a folder with content/ and media/ (default: the installed release, else the bundled exhibit)",
    )


def exhibit_root(arguments: argparse.Namespace) -> Path:
    return arguments.exhibit or current_root(arguments.state)


def open_exhibit(arguments: argparse.Namespace) -> Exhibit:
    return open_folder(exhibit_root(arguments), arguments.state / "cache")


def chosen_language(exhibit: Exhibit, code: str | None) -> str:
    languages = exhibit.settings.languages
    if code is not None and code not in languages:
        raise UserError(f'this exhibit has no language "{code}". {suggest(code, languages)}')
    return code or languages[0]


def screen_size(written: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{3,4})[xX](\d{3,4})", written)
    if not match or min(int(match[1]), int(match[2])) < 320:
        raise argparse.ArgumentTypeError("write width x height in pixels, each at least 320, as in 1920x1080")
    return int(match[1]), int(match[2])


def language_code(written: str) -> str:
    try:
        return LanguageCode().convert(written, Reading(Path(), "", []))
    except Misread as misread:
        raise argparse.ArgumentTypeError(misread) from None
