"""A language file as a sheet for a translator, and the way back."""

import hashlib
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from kiosk.authoring.translate.cells import Cell, UnclearCell
from kiosk.authoring.translate.language_file import LanguageFile, TranslatedText, TranslationError
from kiosk.authoring.translate.tables import Row, read_table
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.problems import Problem, Spot, has_errors
from kiosk.exhibit.rewording import same_wording
from kiosk.exhibit.template import gaps
from kiosk.exhibit.translations import LANGUAGE_NAME, template_problem
from kiosk.exhibit.yamlfile.encoding import DecodedFile, Unreadable
from kiosk.exhibit.yamlfile.files import folded
from kiosk.exhibit.yamlfile.kinds import LONGEST_VALUE
from kiosk.exhibit.yamlfile.pasted import as_seen
from kiosk.exhibit.yamlfile.reading import language_code, last
from kiosk.exhibit.yamlfile.text import Text

FORMAT = 1
_PATH = "path"
_STATUS = "status"
_EARLIER = "earlier wording"
_HINT = "hint"
_STAMP = "stamp"
_CONFIRMED = ("ok", "done", "checked")
_CODE = re.compile(r"[a-z]{2,3}([-_][a-z0-9]{2,8})*")
_HINTS = {
    "alt": "Describes a picture, for visitors who cannot see it.",
    "say": "How to say the name. Respell it for your language.",
}


def _stamp(translated: str) -> str:
    """Tells a cell that the translator changed from one that merely came back."""
    words = " ".join(unicodedata.normalize("NFC", translated).split())
    return f"v{FORMAT}-{hashlib.sha256(words.encode()).hexdigest()[:8]}"


def exported(file: LanguageFile) -> list[list[str]]:
    rows = [[_PATH, _STATUS, file.first, file.language, _EARLIER, _HINT, _STAMP]]
    for path, line in file.lines.items():
        status = file.status(path)
        if status == "unused" or path == LANGUAGE_NAME:
            continue
        text = file.exhibit.texts[path]
        stale = status == "out of date"
        hints = {
            "Update the translation, or change the status to ok if it still holds.": stale,
            _HINTS.get(last(path), ""): last(path) in _HINTS,
            "Keep the *stars*: they make italics.": "*" in text,
            "Keep what is named in {curly brackets}.": path.startswith("wording.") and gaps(text),
        }
        hint = " ".join(hint for hint, applies in hints.items() if applies)
        earlier = line.original if stale else ""
        rows.append([path, status, text, line.translated, earlier, hint, _stamp(line.translated)])
    return rows


@frozen
class Spreadsheet:
    """A translator's table: its row of headings, and the rows beneath."""

    name: str
    heading: list[str]
    line: int
    rows: Sequence[Row]
    # None for a workbook.
    text: DecodedFile | None

    @property
    def is_plain_csv(self) -> bool:
        """Nothing shows that it was saved as Unicode, so a ? may stand for a letter that was lost."""
        if self.text is None:
            return False
        return self.text.encoding == "cp1252" or (self.text.encoding == "utf-8" and self.text.text.isascii())

    def languages(self, first: str) -> list[str]:
        """What it translates into."""
        codes = [language_code(name) for name in self.heading if _CODE.fullmatch(name)]
        return [code for code in codes if code != first]


def open_spreadsheet(path: Path) -> Spreadsheet:
    name = str(path)
    try:
        rows, text = read_table(path, lambda cells: len(cells) > 2 and _PATH in map(_heading, cells))
    except Unreadable as fault:
        raise TranslationError([Spot(name, fault.line).error(str(fault))]) from None
    if not rows:
        message = f'No row of headings has "{_PATH}" in it. Start from a sheet that --export wrote.'
        raise TranslationError([Spot(name).error(message)])
    line, cells = rows[0]
    return Spreadsheet(name, [_heading(cell) for cell in cells], line, rows[1:], text)


def _heading(cell: str) -> str:
    return " ".join(cell.lower().strip("\ufeff").split())


def import_rows(sheet: Spreadsheet, file: LanguageFile) -> tuple[int, list[Problem]]:
    """How many translations changed. A row with an error is left out, and the others are taken."""
    heading = [language_code(name) if _CODE.fullmatch(name) else name for name in sheet.heading]
    for column in (_PATH, file.first, file.language):
        if heading.count(column) != 1:
            message = f'This needs exactly one column headed "{column}". Mend the headings.'
            raise TranslationError([Spot(sheet.name, sheet.line).error(message)])
    problems = sheet.text.problems(sheet.name, file.language) if sheet.text else []
    if has_errors(problems):
        raise TranslationError(problems)
    taken = 0
    seen: dict[str, tuple[int, str]] = {}
    for number, cells in sheet.rows:
        row = {name: _clean(cell) for name, cell in zip(heading, cells, strict=False)}
        path = folded(row.get(_PATH, ""))
        translated = row.get(file.language)
        spot = Spot(sheet.name, number)
        if not translated or path == _PATH:
            continue
        version = re.match(r"v(\d{1,6})-", row.get(_STAMP, ""))
        if version and int(version[1]) > FORMAT:
            raise TranslationError(
                [spot.error("A newer kiosk wrote this sheet. Install a newer version of the kiosk.")]
            )
        cell = cells[heading.index(file.language)]
        if isinstance(cell, Cell):
            try:
                translated = _clean(cell.as_translation(row.get(file.first, ""), file.language))
            except UnclearCell as fault:
                problems.append(spot.error(str(fault)))
                continue
            row[file.language] = translated
        earlier, said = seen.setdefault(path, (number, translated))
        if path and said != translated:
            problems.append(spot.error(f'"{path}" is also in row {earlier}, which was taken. Remove one.'))
        elif any(cell.strip() for cell in cells[len(heading) :]):
            problems.append(spot.error("This row has more cells than headings. Put quotes round its texts."))
        elif problem := _row_problem(path, Text(translated, path, spot), row.get(file.first, ""), sheet):
            problems.append(problem)
        elif _take(path, row, file, spot, problems):
            taken += 1
    return taken, problems


def _clean(cell: str) -> str:
    return as_seen(re.sub(r"[\x0b-\x0d\x85]", " ", cell)).strip()


def _row_problem(path: str, translated: Text, original: str, sheet: Spreadsheet) -> Problem | None:
    spot = translated.spot
    if not re.fullmatch(r"[\w.-]{1,200}", path) or not original:
        return spot.error(f'This row has lost its "{_PATH}" or its original. Copy it from a new export.')
    if max(len(translated), len(original)) > LONGEST_VALUE:
        return spot.error(f"This is over {LONGEST_VALUE:,} characters long. Shorten it.")
    if re.fullmatch(r"#[A-Z/0]+[?!]|#N/A", translated):
        return spot.error("The spreadsheet took this text for a formula. Type it again with ' in front.")
    if _has_lost_letters(translated, original, sheet.is_plain_csv):
        return spot.error("Letters here were turned into ? on saving. Save the sheet as .xlsx or CSV UTF-8.")
    return template_problem(path, translated)


def _has_lost_letters(translated: str, original: str, is_plain_csv: bool) -> bool:
    if translated == original:
        return False
    # A real question mark ends a sentence.
    misplaced = r"\?\?|[^\W\u2e80-\ud7ff]\?\w|\ufffd"
    if is_plain_csv:
        misplaced += r"|\?[\w,.]|\? +[a-z]"
    if re.search(misplaced, translated) and not re.search(misplaced, original):
        return True
    asked = max(original.count("?"), translated.count("¿"))
    return bool(re.fullmatch(r"[?\s.,*]+", translated)) or (is_plain_csv and translated.count("?") > asked)


def _take(path: str, row: dict[str, str], file: LanguageFile, spot: Spot, problems: list[Problem]) -> bool:
    original = row[file.first]
    translated = row[file.language]
    now = file.exhibit.texts.get(path)
    # Plain CSV from Excel has lost whatever Windows-1252 cannot hold.
    if now and (same_wording(original, now) or original == now.encode("cp1252", "replace").decode("cp1252")):
        original = now
    line = file.lines.setdefault(path, TranslatedText(original))
    stamp = row.get(_STAMP, "")
    alike = _stamp(translated) == _stamp(line.translated)
    untouched = stamp == _stamp(translated) if stamp else alike
    confirmed = row.get(_STATUS, "").lower() in _CONFIRMED
    if untouched and not confirmed:
        if row.get(_EARLIER):
            original = row[_EARLIER]
        elif line.translated:
            original = line.original
    if untouched and line.translated and not (confirmed and alike):
        return False
    if alike and (same_wording(original, line.original) or file.status(path) == "ok"):
        return False
    if line.translated and not alike and stamp != _stamp(line.translated):
        line.notes.append(f"# Before the import: {' '.join(line.translated.split())}")
        if stamp:
            message = f'"{path}" was also changed in {file.name}. That wording is kept there as a note.'
            problems.append(spot.warning(message))
    line.original = original
    line.translated = translated
    if now is None:
        problems.append(spot.warning(f'No text has the path "{path}" now. It is kept, marked as unused.'))
    elif file.status(path) == "out of date":
        problems.append(spot.warning(f'"{path}" was reworded since. It is kept, marked as out of date.'))
    return True
