"""Changing fields. Paths are the loader's, such as duel.clues.bite.at."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

from kiosk.authoring.editor.forms import Json, form, kinds_along, name_of, value_at
from kiosk.authoring.editor.guessed import as_unicode
from kiosk.authoring.editor.workspace import Change
from kiosk.authoring.scaffold.starter import story_id
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import free_name
from kiosk.exhibit.yamlfile.files import Misread
from kiosk.exhibit.yamlfile.kinds import LONGEST_VALUE, Verbatim
from kiosk.exhibit.yamlfile.reading import Keyed, Reading, Record, fields_of
from kiosk.exhibit.yamlfile.writing import tidy

TOO_LONG = f"This is over {LONGEST_VALUE:,} characters long. Shorten it."
GONE = "This has been removed in another window or by hand, so nothing was changed."
INHERITED = "The file takes this from another place, with <<. Change it there by hand."


class Clash(UserError):
    """A field no longer holds what the page was showing."""

    def __init__(self, theirs: Json) -> None:
        super().__init__("This was changed somewhere else while you were editing it.")
        self.theirs = theirs


def as_read_back(value: Json) -> Json:
    """The reader tidies spaces and pasted characters, so a saved text may differ from the typed one."""
    if isinstance(value, list):
        return [item for item in map(as_read_back, value) if item is not None] or None
    if not isinstance(value, str):
        return value
    with suppress(Misread):
        return Verbatim().convert(tidy(value), Reading(Path(), "", []))
    return None


def set_fields(change: Change, fields: Sequence[Json]) -> None:
    """Each has a `path`, its new `value`, and the value that it `was` when staff began."""
    for field in fields:
        name, *keys = field["path"].split(".")
        theirs = value_at(change.values(name), keys)
        if as_read_back(theirs) not in (as_read_back(field["was"]), as_read_back(field["value"])):
            raise Clash(theirs)
        if isinstance(field["value"], str) and len(field["value"]) > LONGEST_VALUE:
            raise UserError(TOO_LONG)
        if theirs != field["value"]:
            put(change, field["path"], field["value"])
    change.place = fields[0]["path"]
    change.label = label_of(change, change.place)
    change.mark = change.place if isinstance(fields[0]["value"], str) else ""


def put(change: Change, path: str, value: Json) -> None:
    """An emptied field is taken out, unless it is required, the last of its record, or inherited."""
    name, *keys = path.split(".")
    draft = change.document(name)
    kinds = kinds_along([name, *keys])
    whole = change.values(name)
    for depth, kind in enumerate(kinds[:-2]):
        if isinstance(kind, Keyed) and keys[depth] not in (value_at(whole, keys[:depth]) or ()):
            raise UserError(GONE)
    for depth in range(1, len(keys)):
        # Writing one field of an inherited part would hide the rest of that part.
        if value_at(whole, keys[:depth]) and draft.get(keys[:depth]) is None:
            raise UserError(INHERITED)
    orders = [list(fields_of(kind.model)) if isinstance(kind, Record) else [] for kind in kinds]
    if isinstance(value, str):
        value = tidy(value)
    if value in ("", []):
        value = None
    parent = kinds[-2]
    is_optional = isinstance(parent, Record) and not fields_of(parent.model)[keys[-1]].required
    if value is None and is_optional and len(draft.get(keys[:-1]) or ()) > 1:
        draft.clear(keys)
        if value_at(change.values(name), keys) is None:
            return
    # A blank is also what overrides a value that is inherited through <<.
    draft.set(keys, value, orders)


def label_of(change: Change, path: str) -> str:
    name, *keys = path.split(".")
    parent = kinds_along([name, *keys])[-2]
    fields = form(parent).get("fields", ())
    label = next((field["label"] for field in fields if field["name"] == keys[-1]), "")
    entry = value_at(change.values(name), keys[:-1])
    if len(keys) > 2 and name_of(entry) != "Untitled":
        return f"{label} of {name_of(entry)}"
    return label


def free_id(title: str, taken: Collection[str], otherwise: str) -> str:
    stem = story_id(" ".join(title.split()[:5]))[:40].strip("-") or otherwise
    # A pack takes Straße and Strasse for one name, as some disks do.
    alike = {name.casefold() for name in taken}
    return free_name(stem, lambda name: name.casefold() in alike)


def set_listed(change: Change, field: str, name: str, shown: bool, listed: list[str]) -> None:
    """A file that exhibit.yaml names in a note is known to be left out on purpose."""
    draft = change.document("exhibit")
    draft.remove_notes(rf"#[\s-]*{re.escape(name)}\s*")
    if shown:
        draft.set([field], [*listed, name])
    else:
        draft.set([field], [other for other in listed if other != name])
        draft.add_note(field, f"- {name}")


def accept_guess(change: Change, name: str) -> None:
    change.files |= as_unicode(change.workspace.root, name)
    change.label = f"Saving {name} as Unicode"
