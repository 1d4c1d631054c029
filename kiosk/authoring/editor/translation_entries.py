"""Changes a few entries of a language file, and leaves its other lines alone."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kiosk.authoring.editor.content import Content, read_content
from kiosk.authoring.editor.forms import Json
from kiosk.authoring.translate.language_file import OURS, LanguageFile, TranslationError
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.plain_entries import entry_pattern
from kiosk.exhibit.yamlfile.encoding import decode
from kiosk.exhibit.yamlfile.writing import scalar


def with_entries(exhibit: Exhibit, code: str, old: Content | None, pairs: Mapping[str, Json]) -> Content:
    """`pairs` has [original, translation] by path, or None to empty an entry."""
    first = exhibit.settings.languages[0]
    if old and old.is_sound and (new := _rewritten_in_place(old, first, pairs)):
        return new
    # The file is new, or laid out in its writer's own way. After this once, it is in the kiosk's.
    try:
        file = LanguageFile(exhibit, code)
    except TranslationError as fault:
        problem = fault.problems[0]
        raise UserError(f"{problem.file}, line {problem.line}: {problem.message}") from None
    if file.before != (old and old.data):
        raise UserError(f"{file.path.name} was saved by another program at the same moment. Try again.")
    for path, pair in pairs.items():
        if pair:
            file.translate(path, *pair)
        elif path in file.lines:
            file.lines[path].translated = ""
    return read_content(f"@{code}", file.path, file.after, first)


def _rewritten_in_place(old: Content, first: str, pairs: Mapping[str, Json]) -> Content | None:
    code = old.name[1:]
    saved = decode(old.data)
    text = saved.text.replace(saved.line_end, "\n")
    if "\r" in text or not text.endswith("\n") or re.search(r"\n\.\.\.|\A(?:#.*\n|\n)*+[^\w\"]", text):
        return None
    values = dict(old.values)
    for path, pair in pairs.items():
        start = f"\n{text}".find(f"\n{path}:\n")
        match = entry_pattern(first, code).match(text, start) if start >= 0 else None
        if match:
            lines = _entry(path, first, code, pair, match)
            text = text[: match.start()] + lines + text[match.end() :]
        elif path in values:
            return None
        elif pair:
            lines = _entry(path, first, code, pair, None)
            text += f"\n{lines}"
        else:
            continue
        # Read back, since the reader tidies some spaces.
        read = read_content(old.name, Path(), lines.encode(), first)
        if not read.is_sound or list(read.values) != [path]:
            return None
        values |= read.values
    return replace(old, data=saved.encoded(text.replace("\n", saved.line_end)), values=values)


def _entry(path: str, first: str, code: str, pair: Json, old: re.Match[str] | None) -> str:
    notes = old["notes"] if old else ""
    original = old["original"] if old else ""
    if pair and scalar(pair[0]) != original:
        original = scalar(pair[0])
        # The kiosk's own notes say that the entry is out of date.
        notes = re.sub(f"(?m)^  {OURS}.*\n", "", notes)
    translated = f" {scalar(pair[1])}" if pair else ""
    return f"{scalar(path)}:\n{notes}  {first}: {original}\n  {code}:{translated}\n"
