"""Every value that was replaced and every thing that was removed, in the editor or by another program.

Each is kept once, and none is ever dropped to make room.
"""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Literal

from kiosk.authoring.editor.database import Database
from kiosk.authoring.editor.differences import Edit, builds_on, is_same, is_within, paths_in, words_of
from kiosk.authoring.editor.forms import ORDER, Json
from kiosk.authoring.editor.saving import digest
from kiosk.exhibit.frozen import frozen

# Replaced in the editor, replaced by another program, or typed and then refused.
How = Literal["here", "elsewhere", "unsaved"]


@frozen
class Kept:
    id: int
    time: float
    how: How
    # Its `before` is what is kept.
    edit: Edit
    # What else changed when this thing was removed.
    along: list[Edit]


class Earlier:
    def __init__(self, database: Database) -> None:
        self._run = database.run

    def note_own(self, edits: Sequence[Edit], replaced: Sequence[Edit], place: str) -> None:
        """`replaced` is the edits whose earlier value is to be kept. The change was about `place`."""
        for edit in replaced:
            is_the_cause = edit.path == place or "." not in edit.path
            along = [other for other in edits if other is not edit] if is_the_cause else []
            self.keep(edit, "here", along)
        for edit in edits:
            self._note_return(edit)
            self._run(f"DELETE FROM overwritten WHERE {_AT_OR_WITHIN}", edit.path)
            self._note_written(edit)

    def note_elsewhere(self, edits: Sequence[Edit]) -> None:
        """One save of one file by another program."""
        ours = [edit for edit in edits if self._is_ours(edit)]
        # One field that has gone back shows the whole file to be an older copy.
        is_older_copy = not all(map(self._is_deliberate, ours))
        pending = {edit.path: edit for edit in self.overwritten()}
        for edit in edits:
            self.keep(edit, "elsewhere")
            self._note_return(edit)
            if edit.path in pending and is_same(pending[edit.path].before, edit.after):
                self._run("DELETE FROM overwritten WHERE path = ?", edit.path)
                self._note_written(edit)
            elif is_older_copy and edit in ours:
                self._run("INSERT OR IGNORE INTO overwritten VALUES (?, ?)", edit.path, to_json([edit]))
                self._run(f"DELETE FROM written WHERE {_AT_OR_WITHIN}", edit.path)

    def _is_ours(self, edit: Edit) -> bool:
        return bool(self._run(f"SELECT 1 FROM written WHERE {_AT_OR_WITHIN}", edit.path).fetchone())

    def _is_deliberate(self, edit: Edit) -> bool:
        if edit.path.endswith(ORDER):
            return False
        theirs = words_of(edit.path, edit.after)
        ours = words_of(edit.path, edit.before)
        kept = (words_of(edit.path, kept.edit.before) for kept in self.of_field(edit.path))
        return theirs == ours or builds_on(theirs, ours, [value for value in kept if value != ours])

    def _note_written(self, edit: Edit) -> None:
        for path in paths_in(edit.path, edit.after):
            self._run("INSERT OR IGNORE INTO written VALUES (?)", path)

    def _note_return(self, edit: Edit) -> None:
        """A thing that is back is no longer removed, and a text that has been saved no longer unsaved."""
        identity = _identity(edit.path, edit.after)
        self._run("DELETE FROM earlier WHERE identity = ? AND (is_thing OR how = 'unsaved')", identity)

    def keep(self, edit: Edit, how: How, along: Sequence[Edit] = ()) -> None:
        if edit.before is None or edit.path.endswith(ORDER):
            return
        is_thing = isinstance(edit.before, dict)
        self._run(
            "INSERT OR REPLACE INTO earlier VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(_identity(edit.path, edit.before), edit.path, time.time(), how, is_thing),
            *(json.dumps(edit.before), edit.lines, edit.position, to_json(along if is_thing else ())),
        )

    def keep_unsaved(self, path: str, value: Json) -> None:
        """In place of any refused text that it only adds to."""
        for kept in self.of_field(path):
            if kept.how == "unsaved" and is_within(words_of(path, kept.edit.before), words_of(path, value)):
                self._run("DELETE FROM earlier WHERE id = ?", kept.id)
        if not self._run("SELECT 1 FROM earlier WHERE identity = ?", _identity(path, value)).fetchone():
            self.keep(Edit(path, value, None), "unsaved")

    def one(self, number: int) -> Kept | None:
        row = self._run("SELECT * FROM earlier WHERE id = ?", number).fetchone()
        return _kept(row) if row else None

    def of_field(self, path: str) -> list[Kept]:
        """Newest first."""
        rows = self._run("SELECT * FROM earlier WHERE path = ? AND NOT is_thing ORDER BY id DESC", path)
        return [_kept(row) for row in rows]

    def latest(self, things: bool) -> Iterator[Kept]:
        return map(_kept, self._run("SELECT * FROM earlier WHERE is_thing = ? ORDER BY id DESC", things))

    def fields(self) -> list[str]:
        """Those that have earlier values."""
        return [path for (path,) in self._run("SELECT DISTINCT path FROM earlier WHERE NOT is_thing")]

    def things(self) -> list[str]:
        return [path for (path,) in self._run("SELECT DISTINCT path FROM earlier WHERE is_thing")]

    def overwritten(self) -> list[Edit]:
        """In each, `before` came from the editor."""
        rows = self._run("SELECT edit FROM overwritten ORDER BY rowid")
        return [edit for (written,) in rows for edit in from_json(written)]

    def accept_overwritten(self) -> None:
        self._run("DELETE FROM overwritten")


# In the order of characters, / comes straight after the full stop.
_AT_OR_WITHIN = "(path = ?1 OR (path > ?1 || '.' AND path < ?1 || '/' AND instr(path, '@') = 0))"


def _identity(path: str, value: Json) -> str:
    return digest(json.dumps([path, value], sort_keys=True).encode())


def _kept(row: sqlite3.Row) -> Kept:
    edit = Edit(row["path"], json.loads(row["value"]), None, row["lines"], row["position"])
    return Kept(row["id"], row["time"], row["how"], edit, from_json(row["along"]))


def to_json(edits: Sequence[Edit]) -> str:
    return json.dumps([asdict(edit) for edit in edits])


def from_json(written: str) -> list[Edit]:
    return [Edit(**fields) for fields in json.loads(written)]
