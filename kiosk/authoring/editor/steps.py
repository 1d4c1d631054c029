"""What can be undone and redone. Each person has a list of their own, which outlasts the editor."""

import sqlite3
import time
from collections.abc import Mapping
from pathlib import Path

from kiosk.authoring.editor.database import Database
from kiosk.authoring.editor.differences import Edit
from kiosk.authoring.editor.earlier import from_json, to_json
from kiosk.authoring.editor.saving import Versions, digest
from kiosk.exhibit.frozen import frozen

MOST_STEPS = 200
# Steps that replace pictures are large. The newest is kept whatever its size.
_MOST_BYTES = 100_000_000
_MOST_REQUESTS = 200


@frozen
class Step:
    """What was last done to the files: for a step that has been undone, that is the undoing."""

    id: int
    label: str
    # The path of the field to show when it is undone.
    place: str
    edits: list[Edit]
    # Typing in one field has the same mark each time.
    mark: str = ""
    is_undone: bool = False
    time: float = 0


@frozen
class Patch:
    """Turns a file back into what it was, provided that nothing else in it has changed."""

    digest: str
    start: int
    new_length: int
    # None if there was no file.
    old: bytes | None

    def undo(self, now: bytes | None) -> bytes | None:
        if self.old is None or now is None:
            return self.old
        return now[: self.start] + self.old + now[self.start + self.new_length :]


class Steps:
    def __init__(self, database: Database, root: Path, author: str) -> None:
        self._database = database
        self._run = database.run
        self._root = root
        self._author = author

    def last(self, is_undone: bool) -> Step | None:
        query = "SELECT * FROM steps WHERE author = ? AND is_undone = ? ORDER BY turn DESC LIMIT 1"
        return _step(self._run(query, self._author, is_undone).fetchone())

    def one(self, number: int) -> Step | None:
        return _step(self._run("SELECT * FROM steps WHERE id = ?", number).fetchone())

    def patches(self, step: Step) -> dict[Path, Patch]:
        rows = self._run("SELECT file, digest, start, new_length, old FROM patches WHERE step = ?", step.id)
        return {self._root / file: Patch(*patch) for file, *patch in rows}

    def put(self, step: Step, files: Mapping[Path, Versions]) -> None:
        """In place of any with the same id."""
        patches = {path: _patch(before, after) for path, (before, after) in files.items()}
        edits = to_json(step.edits)
        size = len(edits) + sum(len(patch.old or b"") for patch in patches.values())
        self.drop(step)
        self._run(
            "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(step.id, self._author, self._database.clock, step.is_undone, size),
            *(step.label, step.place, step.mark, time.time(), edits),
        )
        for path, patch in patches.items():
            self._run(
                "INSERT INTO patches VALUES (?, ?, ?, ?, ?, ?)",
                *(step.id, path.relative_to(self._root).as_posix()),
                *(patch.digest, patch.start, patch.new_length, patch.old),
            )
        self._run(
            """DELETE FROM steps WHERE id IN (
                SELECT id FROM (
                    SELECT id, row_number() OVER (PARTITION BY author ORDER BY turn DESC) AS age,
                        sum(size) OVER (ORDER BY turn DESC) - size AS newer_bytes FROM steps
                ) WHERE age > ? OR newer_bytes > ?
            )""",
            MOST_STEPS,
            _MOST_BYTES,
        )

    def drop(self, step: Step) -> None:
        self._run("DELETE FROM steps WHERE id = ?", step.id)

    def drop_undone(self) -> None:
        self._run("DELETE FROM steps WHERE author = ? AND is_undone", self._author)

    def note_request(self, token: str, step: Step) -> None:
        self._run("INSERT INTO requests VALUES (?, ?, ?, ?)", token, step.id, step.label, step.place)
        self._run("DELETE FROM requests WHERE rowid <= last_insert_rowid() - ?", _MOST_REQUESTS)

    def made_for(self, token: str) -> Step | None:
        row = self._run("SELECT step, label, place FROM requests WHERE token = ?", token).fetchone()
        return Step(row["step"], row["label"], row["place"], []) if row else None


def _step(row: sqlite3.Row | None) -> Step | None:
    if not row:
        return None
    edits = from_json(row["edits"])
    return Step(
        row["id"], row["label"], row["place"], edits, row["mark"], bool(row["is_undone"]), row["time"]
    )


def _patch(before: bytes | None, after: bytes | None) -> Patch:
    if before is None or after is None:
        return Patch(digest(after), 0, 0, before)
    start = _shared_start(before, after)
    end = _shared_start(before[start:][::-1], after[start:][::-1])
    return Patch(digest(after), start, len(after) - start - end, before[start : len(before) - end])


def _shared_start(one: bytes, other: bytes) -> int:
    """Found by halving, since a language file can hold a million bytes."""
    low = 0
    high = min(len(one), len(other))
    while low < high:
        middle = (low + high + 1) // 2
        if one[low:middle] == other[low:middle]:
            low = middle
        else:
            high = middle - 1
    return low
