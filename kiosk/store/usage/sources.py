"""Opens databases, state folders and JSON reports as one table of daily counts, whatever their size."""

import datetime
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.store.usage import database, losses
from kiosk.store.usage.json_reader import json_rows
from kiosk.store.usage.salvage import salvage

# A report on some days checks only their rows in a file larger than this.
_QUICK_TO_CHECK_BYTES = 4 * 2**20


@frozen
class Counts:
    """What a report covers: a database with the table `daily`, and what its sources have lost."""

    rows: sqlite3.Connection
    losses: list[str]
    state: Path
    first: datetime.date | None
    last: datetime.date | None


def files_of(source: Path) -> list[Path]:
    if not source.is_dir():
        return [source]
    return [*source.glob(database.FILE_NAME), *losses.unrepaired(source)]


@contextmanager
def open_counts(
    state: Path,
    others: Sequence[Path] = (),
    first: datetime.date | None = None,
    last: datetime.date | None = None,
) -> Iterator[Counts]:
    """This kiosk's counts merged with the others'. No source is changed."""
    files = files_of(state) if state.is_dir() else []
    for source in others:
        files += files_of(source) or [source / database.FILE_NAME]
    lost = [line for source in (state, *others) for line in losses.recorded(source)]
    days = (str(first or datetime.date.min), str(last or datetime.date.max)) if first or last else None
    with ExitStack() as stack:
        if len(files) == 1 and not days and _is_whole_database(files[0]):
            rows = stack.enter_context(database.connect(files[0]))
            rows.execute("BEGIN")
        else:
            rows = stack.enter_context(database.scratch())
            for file in files:
                _merge(file, rows, days, lost)
        yield Counts(rows, list(dict.fromkeys(lost)), state, first, last)


def _is_whole_database(file: Path) -> bool:
    with suppress(database.DamagedCounts, sqlite3.Error):
        database.check(file)
        return file.exists()
    return False


def _merge(file: Path, into: sqlite3.Connection, days: tuple[str, str] | None, lost: list[str]) -> None:
    first, last = days or ("", "~")
    with file.open("rb") as opened:
        is_json = opened.read(6) != b"SQLite" and file.suffix != ".sqlite3"
    if is_json:
        rows = json_rows(file, lost)
        database.merge(into, (row for row in rows if first <= row[0] <= last))
        return
    query = "SELECT * FROM daily WHERE day BETWEEN ? AND ?", (first, last)
    try:
        if not days or file.stat().st_size < _QUICK_TO_CHECK_BYTES:
            database.check(file)
        with database.connect(file) as source:
            database.merge(into, map(_checked, source.execute(*query)))
    except database.DamagedCounts:
        with database.scratch() as salvaged:
            lost.append(f"{file} is damaged. {salvage(file, salvaged)}")
            database.merge(into, salvaged.execute(*query))
    except sqlite3.Error as error:
        raise UserError(f"cannot read {file}: {error}. Check its permissions and try again.") from None


def _checked(row: database.Row) -> database.Row:
    if not database.is_row(row):
        raise database.DamagedCounts("a row is garbled")
    return row
