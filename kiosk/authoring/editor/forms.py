"""Forms and their values, both made from the annotations that the loader reads by."""

import dataclasses
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.model import Settings
from kiosk.exhibit.place import Degrees
from kiosk.exhibit.story import Captions, Story
from kiosk.exhibit.subtitles import Subtitles
from kiosk.exhibit.yamlfile import kinds
from kiosk.exhibit.yamlfile.reading import (
    Keyed,
    Kind,
    Reading,
    Record,
    Several,
    field_name,
    fields_of,
    is_blank,
)
from kiosk.exhibit.yamlfile.shipped import read_wording
from kiosk.exhibit.yamlfile.text import plain

Json = Any
# Lists a keyed field's entries in order, which a browser would not keep. No id can be spelt like it.
ORDER = "#order"

_CONTROLS: dict[type, str] = {
    kinds.Prose: "prose",
    kinds.Id: "hypothesis",
    Degrees: "degrees",
    kinds.Number: "number",
    kinds.Choice: "choice",
    kinds.Flag: "flag",
    kinds.Day: "day",
    kinds.Colour: "colour",
    kinds.MediaFile: "file",
    Subtitles: "file",
    kinds.Position: "position",
    Several: "list",
    Record: "record",
    Keyed: "entries",
}


@cache
def wording() -> Json:
    return read_wording(Path(__file__).with_name("wording.yaml"))


def kind_of_document(name: str) -> Record:
    return Record(Settings if name == "exhibit" else Story)


def kinds_along(path: Sequence[str]) -> list[Kind]:
    """What each step of a path holds, starting with the file itself."""
    along: list[Kind] = [kind_of_document(path[0])]
    for key in path[1:]:
        kind = along[-1]
        if isinstance(kind, Keyed):
            along.append(kind.entry)
        elif isinstance(kind, Record) and key in fields_of(kind.model):
            along.append(fields_of(kind.model)[key].kind)
        else:
            raise UserError("This page is out of date. Load it again.")
    return along


def form(kind: Kind) -> Json:
    control = next((name for kind_type, name in _CONTROLS.items() if isinstance(kind, kind_type)), "plain")
    described: Json = {"control": control}
    if isinstance(kind, Record):
        described["fields"] = list(_fields(kind.model))
    elif isinstance(kind, Keyed):
        name = kind.entry.model.__name__ if isinstance(kind.entry, Record) else "entry"
        noun = wording()["entries"].get(name, name.lower())
        described |= {"entry": form(kind.entry), "noun": noun, "most": kind.most}
    elif isinstance(kind, Several):
        described["item"] = form(kind.item)
    elif isinstance(kind, kinds.Number):
        described |= {"least": kind.least, "most": kind.most}
    elif isinstance(kind, kinds.Choice):
        labels = wording()["choices"]
        described["choices"] = [[choice, labels.get(choice, _words(choice))] for choice in kind.choices]
    elif control == "file":
        described["holds"] = getattr(kind, "holds", "captions")
    return described


def _fields(model: type) -> Iterator[Json]:
    defaults = {field.name: field.default for field in dataclasses.fields(model)}
    for name, field in fields_of(model).items():
        names = (f"{model.__name__}.{name}", name)
        worded = wording()["fields"]
        label, *explained = next((worded[key] for key in names if key in worded), [None])
        sentence = f"{field.help[:1].upper()}{field.help[1:]}"
        yield {
            **form(field.kind),
            "name": name,
            "label": label or _words(name),
            "help": explained[0] if explained else re.sub(r"(?<=\w)$", ".", sentence),
            "required": field.required,
            "default": defaults[name] if isinstance(defaults[name], str | float | int) else None,
            "more": any(key in wording()["more"] for key in names),
            "shown": not any(key in wording()["no_form"] for key in names),
            "hideable": name == "hidden",
        }


def _words(name: str) -> str:
    return name.replace("_", " ").capitalize()


def values(node: yaml.Node, kind: Kind, reading: Reading) -> Json:
    """What a form shows. Whatever the loader cannot read is given as it is written."""
    if is_blank(node):
        return None
    if isinstance(kind, Record):
        fields = fields_of(kind.model)
        entries = reading.entries(node, "", lambda name: name if name in fields else field_name(name))
        return {name: values(part, fields[name].kind, reading) for name, _, part in entries if name in fields}
    if isinstance(kind, Captions) and isinstance(node, yaml.ScalarNode):
        return node.value.strip()
    if isinstance(kind, Keyed):
        entries = reading.entries(node, "", str if kind.any_key else kind.spelling)
        by_name = {name: values(part, kind.entry, reading) for name, _, part in entries}
        return {**by_name, ORDER: list(by_name)}
    written = node.value.strip() if isinstance(node, yaml.ScalarNode) else None
    if isinstance(kind, kinds.MediaFile | Subtitles):
        return written
    if isinstance(kind, Several) and isinstance(kind.item, kinds.MediaFile):
        items = node.value if isinstance(node, yaml.SequenceNode) else [node]
        files = [values(item, kind.item, reading) for item in items]
        return [file for file in files if file]
    read = kind.read(node, "", reading)
    if read is None:
        return None if isinstance(kind, kinds.Position) else written
    if isinstance(read, tuple):
        return list(read)
    return read if isinstance(read, int | float) else str(read)


def value_at(whole: Json, keys: Sequence[str]) -> Json:
    for key in keys:
        whole = whole.get(key) if isinstance(whole, dict) else None
    return whole


def name_of(entry: Json) -> str:
    """What staff know a story, a clue or any other entry by."""
    named = (value_at(entry, [field]) for field in ("title", "name", "text"))
    name = plain(str(next(filter(None, named), "Untitled")))
    return name if len(name) <= 60 else f"{name[:58].rstrip()}…"
