"""Reads YAML nodes by what each field should hold, so that `No`, `1962` and `1:30` can be text."""

import copy
import dataclasses
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import MappingProxyType
from typing import Annotated, Any, get_origin

import yaml

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.problems import Problem, Spot, closest, suggest
from kiosk.exhibit.yamlfile.document import CutShort, read_document
from kiosk.exhibit.yamlfile.files import Files, folded
from kiosk.exhibit.yamlfile.text import Text

ID = re.compile(r"\w[\w-]{0,79}")
MOST_ITEMS = 200
Schema = dict[str, Any]

_BRITISH = {"favor": "favour", "color": "colour", "meter": "metre", "center": "centre"}
_AMERICAN = re.compile("|".join(_BRITISH))
_NOTHING = ("~", "null", "Null", "NULL")


def wording_key(written: str) -> str:
    return re.sub(r"[\s-]+", "_", folded(written))


def field_name(written: str) -> str:
    return _AMERICAN.sub(lambda match: _BRITISH[match[0]], wording_key(written))


def language_code(written: str) -> str:
    """In the letter case of BCP 47, as in pt-BR and zh-Hans."""
    language, *rest = re.split("[-_]", written.lower())
    subtags = [language]
    for subtag in rest:
        if len(subtag) == 2:
            subtag = subtag.upper()
        elif len(subtag) == 4:
            subtag = subtag.title()
        subtags.append(subtag)
    return "-".join(subtags)


@dataclass
class Reading:
    """One file being read, and all that is gathered on the way."""

    root: Path
    file: str
    problems: list[Problem]
    texts: dict[str, Text] = field(default_factory=dict)
    spots: dict[str, Spot] = field(default_factory=dict)
    # The records that hold the one being read, outermost first.
    within: list[type] = field(default_factory=list)
    # The paths of entries that were left out on purpose.
    hidden: list[str] = field(default_factory=list)
    # That of a translation file.
    language: str = ""
    # Files that have been parsed already, and have no problem as a whole. Each serves one reading.
    parsed: dict[Path, yaml.Node] = field(default_factory=dict)
    _files: Files | None = None

    @property
    def files(self) -> Files:
        self._files = self._files or Files(self.root)
        return self._files

    def document(self, source: Path, path: str) -> yaml.Node | None:
        """The file's top node. Whatever is wrong with the file as a whole is a problem of `path`."""
        if source in self.parsed:
            return self.parsed.pop(source)
        problems: list[Problem] = []
        node = read_document(source, self.file, problems)
        for problem in problems:
            self.problems.append(dataclasses.replace(problem, field=path, language=self.language))
        return node

    def spot(self, node: yaml.Node, path: str) -> Spot:
        return Spot(self.file, node.start_mark.line + 1, path, self.language)

    def error(self, node: yaml.Node, path: str, message: str) -> None:
        self.problems.append(self.spot(node, path).error(message))

    def doubt_note(self, node: yaml.Node, path: str) -> None:
        if isinstance(node, CutShort):
            self.problems.append(
                Spot(self.file, node.end_mark.line + 1, path, self.language).warning(
                    f'"{node.note}" is taken as a note, so visitors do not see it. If they should, '
                    "put the whole text in double quotes. If not, move the note to a line of its own."
                )
            )

    def entries(
        self, node: yaml.Node, path: str, spelling: Callable[[str], str] = folded
    ) -> Iterator[tuple[str, yaml.Node, yaml.Node]]:
        """Each key of a mapping with its two nodes. A repeated key is an error, never a silent winner."""
        if not isinstance(node, yaml.MappingNode):
            dashes = " Give each a name in place of its dash." if isinstance(node, yaml.SequenceNode) else ""
            message = f'"{last(path)}" needs lines of the form "name: value", indented beneath it.{dashes}'
            self.error(node, path, message)
            return
        lines: dict[str, int] = {}
        merged: list[yaml.Node] = []
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self.error(key, path, "A name before a colon must be plain text. Remove the brackets.")
                continue
            name = spelling(key.value.strip())
            if name in lines:
                self.error(key, path, f'"{key.value}" is also on line {lines[name]}. Remove or rename one.')
            else:
                lines[name] = key.start_mark.line + 1
                if name == "<<":
                    merged = value.value if isinstance(value, yaml.SequenceNode) else [value]
                else:
                    yield name, key, value
        for other in merged:
            for name, key, value in self.entries(other, path, spelling):
                if name not in lines:
                    lines[name] = key.start_mark.line + 1
                    yield name, key, value


def last(path: str) -> str:
    return path.rpartition(".")[2]


def is_blank(node: yaml.Node) -> bool:
    if not isinstance(node, yaml.ScalarNode):
        return False
    return not node.value.strip() or (not node.style and node.value in _NOTHING)


class Kind(ABC):
    """What a field holds. `read` reports any problem and then gives None."""

    @abstractmethod
    def read(self, node: yaml.Node, path: str, reading: Reading) -> Any: ...

    def schema(self) -> Schema:
        """The tidy way to write it, as JSON Schema."""
        return {}

    def split(self, written: str) -> list[str]:
        """The items meant by one line, where a list belongs."""
        return [written]


@frozen
class Field:
    """One named field of a record."""

    name: str
    kind: Kind
    help: str
    required: bool


@cache
def fields_of(model: type) -> dict[str, Field]:
    """A model's content fields: those annotated with a Kind and a line of help."""
    fields = {}
    for declared in dataclasses.fields(model):
        if get_origin(declared.type) is Annotated:
            kind, explanation = declared.type.__metadata__  # type: ignore[union-attr]
            required = declared.default is declared.default_factory is dataclasses.MISSING
            fields[declared.name] = Field(declared.name, kind, explanation, required)
    return fields


def _inner_fields(kind: Kind) -> dict[str, Field]:
    if isinstance(kind, Keyed):
        return _inner_fields(kind.entry)
    return fields_of(kind.model) if isinstance(kind, Record) else {}


def _is_entry(node: yaml.Node, kind: Kind) -> bool:
    """It has the fields of one of the kind's entries."""
    if not (isinstance(kind, Keyed) and isinstance(node, yaml.MappingNode) and node.value):
        return False
    return all(field_name(str(key.value)) in _inner_fields(kind) for key, _ in node.value)


def _too_many(node: yaml.Node, path: str, most: int, reading: Reading) -> bool:
    if isinstance(node, yaml.ScalarNode) or len(node.value) <= most:
        return False
    reading.error(node, path, f'"{last(path)}" has {len(node.value)} entries. Keep it to {most}.')
    return True


@frozen
class Record(Kind):
    """Named fields. A faulty record is still built, with None in its gaps, so that checking can go on."""

    model: type

    def read(self, node: yaml.Node, path: str, reading: Reading) -> Any:
        if _too_many(node, path, MOST_ITEMS, reading):
            return None
        fields = fields_of(self.model)
        values: dict[str, Any] = {}
        explained: set[str | None] = set()
        above = None
        reading.within.append(self.model)

        def spelling(written: str) -> str:
            return written if written in fields else field_name(written)

        for name, key, value in reading.entries(node, path, spelling):
            if name not in fields:
                explained.add(closest(name, fields))
                remedy = self._remedy(name, value, above, reading)
                reading.error(key, path, f'"{key.value}" is not a field here. {remedy}')
                continue
            above = fields[name]
            own = f"{path}.{name}"
            reading.spots[own] = reading.spot(key, own)
            if is_blank(value):
                reading.doubt_note(value, own)
                continue
            explained.add(name)
            content = above.kind.read(value, own, reading)
            if content is not None:
                values[name] = content
        reading.within.pop()
        if not isinstance(node, yaml.MappingNode):
            return None
        for name, wanted in fields.items():
            if wanted.required and name not in values:
                values[name] = None
                if name not in explained:
                    spot = reading.spots.get(f"{path}.{name}") or reading.spots.get(path, Spot(reading.file))
                    message = f'"{last(path)}" has no "{name}". Add it: {wanted.help}.'
                    reading.problems.append(spot.about(f"{path}.{name}").error(message, "missing"))
        return self.model(**values)

    def _remedy(self, name: str, value: yaml.Node, above: Field | None, reading: Reading) -> str:
        fields = fields_of(self.model)
        if above and (
            name in _inner_fields(above.kind) or (_is_entry(value, above.kind) and not closest(name, fields))
        ):
            return f'If it is part of "{above.name}", indent it further.'
        if any(name in fields_of(outer) for outer in reading.within):
            return "It belongs further out, so indent it less."
        homes = [field.name for field in fields.values() if name in _inner_fields(field.kind)]
        if len(homes) == 1 and not closest(name, fields, 0.8):
            return f'It belongs under "{homes[0]}".'
        return suggest(name, fields)

    def schema(self) -> Schema:
        fields = fields_of(self.model).values()
        return {
            "type": "object",
            "properties": {
                field.name: {"description": field.help, **field.kind.schema()} for field in fields
            },
            "required": [field.name for field in fields if field.required],
            "additionalProperties": False,
        }


@frozen
class Keyed(Kind):
    """Entries under ids of the writer's choosing, in the order written."""

    entry: Kind
    least: int = 0
    most: int = MOST_ITEMS
    any_key: bool = False
    spelling: Callable[[str], str] = folded

    def read(self, node: yaml.Node, path: str, reading: Reading) -> Any:
        if _too_many(node, path, max(self.most, MOST_ITEMS), reading):
            return None
        entries = {}
        inner = _inner_fields(self.entry)
        spelling = str if self.any_key else self.spelling
        for name, key, value in reading.entries(node, path, spelling):
            if name in inner and not isinstance(value, yaml.MappingNode):
                message = f'"{key.value}" needs an id of your own on a line above it, and a deeper indent.'
                reading.error(key, path, message)
                continue
            if not self.any_key and not ID.fullmatch(name):
                reading.error(key, path, not_an_id(key.value))
            own = f"{path}.{name}"
            reading.spots[own] = reading.spot(key, own)
            entries[name] = self.entry.read(value, own, reading)
        if not isinstance(node, yaml.MappingNode):
            return None
        if not self.least <= len(entries) <= self.most:
            spot = reading.spots.get(path, reading.spot(node, path))
            message = f'"{last(path)}" has {len(entries)}. Give it from {self.least} to {self.most}.'
            reading.problems.append(count_problem(spot, message, len(entries), self.most))
        return MappingProxyType(entries)

    def schema(self) -> Schema:
        return {
            "type": "object",
            "additionalProperties": self.entry.schema(),
            "minProperties": self.least,
            "maxProperties": self.most,
        }


def count_problem(spot: Spot, message: str, count: int, most: int) -> Problem:
    """For a list with too many entries, or too few."""
    if count > most:
        return spot.error(message, "too_many", count=count, most=most)
    return spot.error(message, "missing")


def not_an_id(written: str) -> str:
    close = "-".join(re.findall(r"\w+", folded(written)))
    if ID.fullmatch(close):
        return (
            f'"{written}" cannot be an id, which has only letters, digits, - and _. Did you mean "{close}"?'
        )
    return f'"{written}" cannot be an id. Use up to 80 letters, digits, - and _.'


@frozen
class Several(Kind):
    """A list. Its brackets may be left out."""

    item: Kind

    def read(self, node: yaml.Node, path: str, reading: Reading) -> Any:
        nodes = node.value if isinstance(node, yaml.SequenceNode) else [node]
        if isinstance(node, yaml.ScalarNode):
            words = self.item.split(node.value)
            if len(words) > 1:
                nodes = [yaml.ScalarNode("", word, node.start_mark, node.end_mark) for word in words]
        if _too_many(yaml.SequenceNode("", nodes, node.start_mark), path, MOST_ITEMS, reading):
            return None
        items: list[Any] = []
        for item_node in nodes:
            if is_blank(item_node):
                reading.doubt_note(item_node, path)
                continue
            if not isinstance(self.item, Record | Keyed):
                item_node = _rejoined(item_node)
            own = f"{path}.{len(items) + 1}"
            item = self.item.read(item_node, own, reading)
            if item is not None:
                items.append(item)
                reading.spots[own] = reading.spot(item_node, own)
        return tuple(items)

    def schema(self) -> Schema:
        item = self.item.schema()
        return {"anyOf": [{"type": "array", "items": item, "maxItems": MOST_ITEMS}, item]}


def _rejoined(node: yaml.Node) -> yaml.Node:
    """To YAML, the item "doi: 10.1038" is a name and a value."""
    if isinstance(node, yaml.MappingNode) and len(node.value) == 1 and not node.flow_style:
        key, value = node.value[0]
        if isinstance(key, yaml.ScalarNode) and isinstance(value, yaml.ScalarNode):
            value = copy.copy(value)
            value.value = f"{key.value}: {value.value}"
            node = value
    return node
