"""kiosk translate"""

import argparse
import sys
from pathlib import Path

from kiosk.authoring.translate.language_file import LanguageFile, TranslationError
from kiosk.authoring.translate.spreadsheet import exported, import_rows, open_spreadsheet
from kiosk.authoring.translate.tables import as_csv, as_xlsx
from kiosk.cli.console.editable import editable_root
from kiosk.cli.console.options import add_exhibit, exhibit_root, language_code
from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.language import is_right_to_left
from kiosk.exhibit.load import load
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import has_errors
from kiosk.exhibit.yamlfile.editing import Draft
from kiosk.exhibit.yamlfile.encoding import Unreadable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_exhibit(parser)
    parser.add_argument(
        "--language",
        type=language_code,
        metavar="CODE",
        help="such as es or zh-Hans (default: all that it has)",
    )
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument("--export", type=Path, metavar="FILE", help="write a .xlsx or .csv for a translator")
    ways.add_argument("--import", dest="sheet", type=Path, metavar="FILE", help="take that sheet back in")
    parser.add_argument("--force", action="store_true", help="let --export replace a file")


def run(arguments: argparse.Namespace) -> int:
    root = exhibit_root(arguments) if arguments.export else editable_root(arguments)
    loaded = load(root, translated=False)
    exhibit = loaded.exhibit
    if exhibit is None:
        raise TranslationError(list(loaded.problems))
    first, *others = exhibit.settings.languages
    if arguments.language == first:
        raise UserError(f"the stories are written in {first}. Give --language the one to translate into.")
    languages = [arguments.language] if arguments.language else others
    if arguments.sheet:
        return _import(exhibit, arguments.sheet, arguments.language)
    if not languages or (arguments.export and len(languages) > 1):
        raise UserError("say which language, as in --language es.")
    if arguments.export:
        _export(LanguageFile(exhibit, languages[0]).refresh(), arguments.export, arguments.force)
    else:
        _save([LanguageFile(exhibit, code).refresh() for code in languages])
    return 0


def _export(file: LanguageFile, out: Path, force: bool) -> None:
    if out.suffix.lower() not in (".csv", ".xlsx"):
        raise UserError(f"cannot tell what to write in {out}. End its name with .xlsx or .csv.")
    if out.exists() and not force:
        raise UserError(
            f"{out} is already there, and may hold a translator's work. Rename it, or add --force."
        )
    rows = exported(file)
    if out.suffix.lower() == ".csv":
        write_file(out, as_csv(rows))
    else:
        write_file(out, as_xlsx(rows, is_right_to_left(file.language)))
    statuses = [status for _, status, *_ in rows[1:]]
    waiting = len(statuses) - statuses.count("ok")
    print(f'Wrote {out}: {waiting} of its {len(statuses)} rows need work, in the column "{file.language}".')


def _import(exhibit: Exhibit, path: Path, language: str | None) -> int:
    sheet = open_spreadsheet(path)
    languages = [language] if language else sheet.languages(exhibit.settings.languages[0])
    if len(languages) != 1:
        raise UserError(f"cannot tell which column of {path} is the translation. Say, as in --language es.")
    file = LanguageFile(exhibit, languages[0]).refresh()
    taken, problems = import_rows(sheet, file)
    for problem in problems:
        print(problem, file=sys.stderr)
    noun = "translation" if taken == 1 else "translations"
    print(f"Took {taken} new or changed {noun} from {path}.")
    _save([file])
    return int(has_errors(problems))


def _save(files: list[LanguageFile]) -> None:
    for file in files:
        for warning in file.warnings:
            print(warning, file=sys.stderr)
        file.save()
        print(file.summary)
        if file.language not in file.exhibit.settings.languages:
            _list_language(file)


def _list_language(file: LanguageFile) -> None:
    name = file.exhibit.spots["exhibit.stories"].file
    try:
        draft = Draft(file.exhibit.root / name)
        draft.add_to_list("languages", file.language, [file.first])
    except Unreadable:
        print(f'Add {file.language} to "languages" in {name}, for visitors to see it.')
        return
    write_file(draft.path, draft.after)
    print(f'Added {file.language} to "languages" in {name}.')
