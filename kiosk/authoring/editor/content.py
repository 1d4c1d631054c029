"""One version of one content file, read into the values that the editor shows and the history compares."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import field, replace
from functools import cached_property
from pathlib import Path

import yaml

from kiosk.authoring.editor.differences import Edit, differences
from kiosk.authoring.editor.forms import Json, kind_of_document, values
from kiosk.authoring.editor.guessed import question_about
from kiosk.authoring.editor.saving import digest
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.translations import entries_in, read_quickly
from kiosk.exhibit.yamlfile.document import parse
from kiosk.exhibit.yamlfile.editing import Draft
from kiosk.exhibit.yamlfile.encoding import Unreadable, decode
from kiosk.exhibit.yamlfile.reading import Reading


@frozen
class Content:
    # "exhibit", a story's id, or @es for a language.
    name: str
    path: Path
    data: bytes
    # None if it cannot be read. A language has [original, translation] by path, or None for an empty entry.
    values: Json = None
    fault: Unreadable | None = None
    # A language file with nothing wrong in it, of which single entries can be rewritten.
    is_sound: bool = False
    # Its nodes by its path, until the loader takes them. That changes them, so they serve only once.
    parsed: dict[Path, yaml.Node] = field(default_factory=dict, compare=False)

    @cached_property
    def draft(self) -> Draft:
        return Draft(self.path, content=self.data)

    @cached_property
    def digest(self) -> str:
        return digest(self.data)

    @cached_property
    def question(self) -> str:
        """What staff must answer before it is saved, if its letters are a guess."""
        with suppress(Unreadable):
            return question_about(self.path, self.data)
        return ""


def document_of(path: str) -> str:
    """The name of the content that holds a field."""
    _, sign, code = path.partition("@")
    return sign + code or path.partition(".")[0]


def read_content(name: str, path: Path, data: bytes, first_language: str) -> Content:
    try:
        if name.startswith("@"):
            return _read_language(name, path, data, first_language)
        draft = Draft(path, content=data)
        return Content(name, path, data, values_of(draft, name), parsed={path: draft.top})
    except Unreadable as fault:
        return Content(name, path, data, fault=fault)


def values_of(draft: Draft, name: str) -> Json:
    return values(draft.top, kind_of_document(name), Reading(draft.path.parent, "", [])) or {}


def _read_language(name: str, path: Path, data: bytes, first: str) -> Content:
    text = decode(data).text
    language = name[1:]
    entries = read_quickly(text, first, language)
    if entries is not None:
        pairs = {
            key: [str(entry.original), str(entry.translated)] if entry.translated else None
            for key, entry in entries.items()
        }
        return Content(name, path, data, pairs, is_sound=True)
    usable = entries_in(parse(text).top, Reading(path.parent, "", []), first, language)
    pairs = {key: [str(entry.original), str(entry.translated)] for key, entry in usable.items()}
    return Content(name, path, data, pairs)


def edits_between(old: Content | None, new: Content | None) -> list[Edit]:
    """None stands for no file."""
    either = old or new
    assert either
    before = old.values if old else None
    after = new.values if new else None
    if either.name.startswith("@"):
        return list(_translation_edits(either.name, before or {}, after or {}))
    if old and not new:
        # Latin-1 gives back the very bytes, whatever their encoding.
        return [Edit(old.name, before or {"title": old.path.name}, None, old.data.decode("latin-1"))]
    return [_with_lines(edit, old) for edit in differences(either.name, before, after)]


def _translation_edits(name: str, before: Mapping[str, Json], after: Mapping[str, Json]) -> Iterator[Edit]:
    for path in {**before, **after}:
        if before.get(path) != after.get(path):
            yield Edit(f"{path}{name}", before.get(path), after.get(path))


def _with_lines(edit: Edit, old: Content | None) -> Edit:
    if isinstance(edit.before, dict) and old and old.values is not None:
        return replace(edit, lines=old.draft.excerpt(edit.path.split(".")[1:]))
    return edit
