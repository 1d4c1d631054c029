"""Rows of text, in and out of CSV and xlsx files as spreadsheet programs really save them."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from kiosk.authoring.translate.cells import Cell
from kiosk.exhibit.formats import format_of
from kiosk.exhibit.yamlfile.encoding import DecodedFile, Unreadable, decode, read_bytes

MOST_UNPACKED_BYTES = 40_000_000
MOST_ROWS = 30_000
MOST_COLUMNS = 60
# A row's number, and its cells.
Row = tuple[int, list[str]]

_FORMULA = re.compile(r"'*[=+\-@]")
_WIDTHS = (34, 13, 60, 60, 44, 36, 13)
_FILLS = {"missing": "FFF2CC", "out of date": "F8CBAD"}


def as_csv(rows: Sequence[Sequence[str]]) -> bytes:
    """With the mark that tells Excel it is UTF-8. An apostrophe keeps text from being run as a formula."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(map(_guarded, row) for row in rows)
    return sheet.getvalue().encode("utf-8-sig")


def _guarded(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


class _Look(NamedTuple):
    is_heading: bool
    is_grey: bool
    is_long: bool
    is_right_to_left: bool
    fill: str | None


def _style(name: str, look: _Look) -> Any:
    from openpyxl.styles import Alignment, Font, NamedStyle, PatternFill

    style = NamedStyle(name, hidden=True)
    style.number_format = "General" if look.is_long else "@"
    order = 2 if look.is_right_to_left else 0
    style.alignment = Alignment(wrap_text=True, vertical="top", readingOrder=order)
    style.font = Font(name="Calibri", bold=look.is_heading, color="666666" if look.is_grey else "000000")
    if look.fill:
        style.fill = PatternFill("solid", fgColor=look.fill)
    return style


def as_xlsx(rows: Sequence[Sequence[str]], right_to_left: bool) -> bytes:
    """The second column is the status, and the fourth is the one to fill in."""
    from openpyxl import Workbook

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Translation"
    sheet.freeze_panes = "A2"
    # Styling each cell by itself takes several times as long as writing the whole sheet.
    style_names: dict[_Look, str] = {}
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            look = _Look(
                is_heading=number == 1,
                is_grey=column in (1, 7),
                is_long=len(text) >= 255,
                is_right_to_left=right_to_left and column == 4,
                fill=_FILLS.get(row[1]) if column in (2, 4) else None,
            )
            if look not in style_names:
                style_names[look] = f"Translation {len(style_names) + 1}"
                book.add_named_style(_style(style_names[look], look))
            cell = sheet.cell(number, column, text or None)
            # As text, so that neither =1+1 nor 1-2 is worked out.
            cell.data_type = "s"
            cell.style = style_names[look]
    for letter, width in zip("ABCDEFG", _WIDTHS, strict=True):
        sheet.column_dimensions[letter].width = width
    sheet.auto_filter.ref = sheet.dimensions
    packed = io.BytesIO()
    book.save(packed)
    return packed.getvalue()


def read_table(path: Path, is_heading: Callable[[list[str]], bool]) -> tuple[list[Row], DecodedFile | None]:
    """The rows from the heading on, if there is one, and a CSV file's text. Raises Unreadable."""
    data = read_bytes(path)
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        raise Unreadable("This is an old or locked Excel file. Save it as .xlsx with no password.")
    sheets: Iterator[Iterator[Row]]
    if data.startswith(b"PK"):
        kind = format_of(path)
        if kind not in ("XLSX", "XLSM", "CSV", "ZIP"):
            raise Unreadable(f"This is in {kind} format. Save it as .xlsx.")
        text = None
        sheets = _sheets(data)
    else:
        text = decode(data)
        sheets = (_rows(text.text, separator) for separator in ",;\t|")
    for rows in sheets:
        table: list[Row] = []
        for count, (number, cells) in enumerate(rows):
            if count > MOST_ROWS:
                raise Unreadable(f"This has over {MOST_ROWS:,} rows. Remove what does not belong.")
            if table or is_heading(cells):
                table.append((number, cells))
            elif count > 30:
                break
        if table:
            return table, text
    return [], text


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text.replace("\r\r\n", "\n").rstrip("\x1a\0"), newline=None)
    number = 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if re.search(rf"\n[\w-]+\.[\w.-]+{re.escape(separator)}", "".join(cells)) and len(cells) > 1:
                raise Unreadable('A cell here opens with " and never closes. Add another.', number)
            yield number, [_unguarded(cell) for cell in cells]
            number = reader.line_num + 1
    except csv.Error:
        raise Unreadable("This row cannot be read. Save the sheet again as CSV UTF-8.", number) from None


def _sheets(data: bytes) -> Iterator[Iterator[Row]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise Unreadable(
                    f"This unpacks to over {MOST_UNPACKED_BYTES // 10**6} MB. Save just its text."
                )
        with warnings.catch_warnings(action="ignore"):
            # The quicker read-only mode loses the formatting within a cell.
            book = load_workbook(io.BytesIO(data), data_only=True, rich_text=True, keep_links=False)
    except Unreadable:
        raise
    except Exception:
        # openpyxl has no error of its own: damage shows as whatever its parsers happen to raise.
        raise Unreadable("This is damaged, or is not an Excel workbook. Save it again as .xlsx.") from None
    for sheet in book.worksheets[:20]:
        yield _filled_rows(sheet)


def _filled_rows(sheet: Any) -> Iterator[Row]:
    rows = sheet.iter_rows(1, min(sheet.max_row, MOST_ROWS + 2), 1, min(sheet.max_column, MOST_COLUMNS))
    for number, row in enumerate(rows, 1):
        if any(cell.value is not None for cell in row):
            yield number, ["" if cell.value is None else Cell(cell) for cell in row]
