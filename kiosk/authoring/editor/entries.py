"""Adding, removing and moving a story's scenes, clues and other entries."""

from kiosk.authoring.editor.belongings import after_replacing
from kiosk.authoring.editor.changes import GONE, INHERITED, free_id, label_of, put
from kiosk.authoring.editor.forms import ORDER, Json, kinds_along, name_of, value_at
from kiosk.authoring.editor.stories import listed_stories, used_ids
from kiosk.authoring.editor.workspace import Change
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.story import Caption, Still
from kiosk.exhibit.yamlfile.reading import Keyed, Record, fields_of


def add(change: Change, path: str, title: str = "") -> None:
    """A new entry with this title, or an optional part such as a map."""
    name, *keys = path.split(".")
    kind = kinds_along([name, *keys])[-1]
    record = kind.entry if isinstance(kind, Keyed) else kind
    if not isinstance(record, Record):
        raise UserError("This is changed in the file, not in the editor.")
    fields = fields_of(record.model)
    entries = value_at(change.values(name), keys) or {ORDER: []}
    new: Json = {field.name: None for field in fields.values() if field.required}
    if isinstance(kind, Keyed):
        title_field = next(field for field in ("title", "name", "text") if field in fields)
        new[title_field] = title
        new |= _likely_values(record.model, entries)
        taken = {*entries, *fields, *used_ids(change, path)}
        path += f".{free_id(title, taken, record.model.__name__.lower())}"
    elif ORDER not in entries:
        # The part is there already.
        return
    if not new:
        # A part with no field would be read as no part.
        last_field = list(fields)[-1]
        new[last_field] = None
    in_order = {field: new[field] for field in fields if field in new}
    put(change, path, in_order)
    change.label = f"Adding {title or label_of(change, path)}"
    change.place = path


def _likely_values(model: type, entries: Json) -> Json:
    """A replay's first caption opens it, and its stills usually have one maker."""
    order = entries[ORDER]
    if model is Caption and not order:
        return {"at": 0}
    if model is Still and order:
        return {"credit": value_at(entries, [order[-1], "credit"])}
    return {}


def remove(change: Change, path: str, was: Json) -> None:
    name, *keys = path.split(".")
    entry = value_at(change.values(name), keys)
    if entry != was:
        raise UserError("This has just been changed somewhere else. Look at it again before you remove it.")
    change.label = f"Removing {label_of(change, path) or name_of(entry)}"
    change.place = path
    change.document(name).remove(keys[:-1], keys[-1:])
    if value_at(change.values(name), keys) is not None:
        raise UserError(INHERITED)
    after_replacing(change, path, None)


def move(change: Change, path: str, to: int) -> None:
    """An entry, or a story by its id alone."""
    name, *keys = path.split(".")
    whole = change.values(name)
    if keys:
        order = value_at(whole, [*keys[:-1], ORDER]) or []
        change.document(name).reorder(keys[:-1], _moved(order, keys[-1], to))
        change.place = path
    else:
        put(change, "exhibit.stories", _moved(listed_stories(change), name, to))
    change.label = f"Moving {name_of(value_at(whole, keys))}"


def _moved(order: list[str], name: str, to: int) -> list[str]:
    if name not in order:
        raise UserError(GONE)
    moved = list(order)
    moved.remove(name)
    moved.insert(max(0, to), name)
    return moved
