"""The exhibit's files at one moment. Only those that have changed since the last are read again."""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from kiosk.authoring.editor.content import Content, read_content
from kiosk.authoring.editor.forms import Json, value_at
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.load import (
    RESERVED,
    STORIES,
    TRANSLATIONS,
    LoneStory,
    load_unfinished,
    read_lone_story,
    uncollected,
)
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import Problem
from kiosk.exhibit.yamlfile.encoding import Unreadable, read_bytes
from kiosk.exhibit.yamlfile.files import Files, Misread, loose_name, without_ending
from kiosk.exhibit.yamlfile.reading import Reading, language_code

GONE = "This story has been removed, or its file has been moved."
Stamps = frozenset[tuple[str, int, int]]
# A stick keeps times to two seconds, so a file saved within that long may change again and not show it.
_ROUGH_TIME_NANOSECONDS = 3 * 10**9


@frozen
class Snapshot:
    stamp: str
    # As load_unfinished gives it.
    exhibit: Exhibit | None
    problems: list[Problem]
    # By "exhibit" or a story's id: its file, and its values or why it cannot be read.
    documents: dict[str, Json]
    # Those, and each language's file as @es.
    contents: Mapping[str, Content]
    first_language: str

    def translations(self, code: str) -> Mapping[str, Json]:
        """[original, translation] by path, or None for an empty entry."""
        content = self.contents.get(f"@{code}")
        return content.values if content and content.values else _NO_TRANSLATIONS

    def value(self, path: str) -> Json:
        """Of a field, or of a translation such as duel.title@es."""
        path, _, code = path.partition("@")
        if code:
            return self.translations(code).get(path)
        name, *keys = path.split(".")
        return value_at(self.documents, [name, "values", *keys])


_NO_TRANSLATIONS: Mapping[str, Json] = {}


class Reader:
    def __init__(self, root: Path) -> None:
        self._root = root
        self._first_language = "en"
        self._contents: dict[str, Content] = {}
        self._settled: Stamps = frozenset()
        self._stories: dict[str, tuple[Content | None, LoneStory]] = {}
        self._media: Stamps = frozenset()

    def expect(self, contents: Iterable[Content]) -> None:
        """Files that have just been saved, and so need no parsing."""
        self._contents = self._contents | {content.name: content for content in contents}

    @uncollected()
    def snapshot(self, stamp: str, stamps: Stamps) -> Snapshot:
        unchanged = {path for path, _, _ in stamps & self._settled}
        settled_before = time.time_ns() - _ROUGH_TIME_NANOSECONDS
        files = Files(self._root)
        contents: dict[str, Content] = {}
        documents: dict[str, Json] = {}

        def read(name: str, folder: str) -> None:
            try:
                if file := files.document(folder, name.removeprefix("@")):
                    contents[name] = self._content(name, file[0], str(file[0]) in unchanged)
                    documents[name] = _described(contents[name], file[1])
                else:
                    documents[name] = {"file": "", "fault": GONE}
            except Misread as fault:
                documents[name] = {"file": "", "fault": str(fault)}
                contents[name] = Content(name, self._root / folder, b"")

        read("exhibit", "content")
        settings = documents["exhibit"].get("values") or {}
        self._note_first_language(settings)
        for name in _story_names(files, settings):
            read(name, STORIES)
        shown = dict(documents)
        for file_name in _file_names(files, TRANSLATIONS):
            read(f"@{language_code(without_ending(file_name))}", TRANSLATIONS)
        self._contents = contents
        self._settled = frozenset(entry for entry in stamps if entry[1] < settled_before)
        content_paths = {str(content.path) for content in contents.values()}
        media = frozenset(entry for entry in stamps if entry[0] not in content_paths)
        if media != self._media:
            self._media = media
            self._stories.clear()
        exhibit, problems = load_unfinished(self._root, self._story)
        return Snapshot(stamp, exhibit, problems, shown, contents, self._first_language)

    def _note_first_language(self, settings: Json) -> None:
        first = (settings.get("languages") or ["en"])[0]
        if settings and first != self._first_language:
            self._first_language = first
            self._contents = {name: kept for name, kept in self._contents.items() if name[0] != "@"}

    def _content(self, name: str, path: Path, is_unchanged: bool) -> Content:
        known = self._contents.get(name)
        if known and known.path == path and is_unchanged and not known.fault:
            return known
        try:
            data = read_bytes(path)
        except Unreadable as fault:
            return Content(name, path, b"", fault=fault)
        if known and known.path == path and known.data == data and known.data:
            return known
        return read_content(name, path, data, self._first_language)

    def _story(self, name: str, reading: Reading) -> LoneStory:
        content = self._contents.get(name)
        if not content or name not in self._stories or self._stories[name][0] is not content:
            # Only the loader's own reading of a file warns that its letters are a guess.
            if content and not content.question:
                reading = replace(reading, parsed=content.parsed)
            self._stories[name] = content, read_lone_story(name, reading)
        return self._stories[name][1]


def _described(content: Content, file: str) -> Json:
    if content.fault:
        return {"file": file, "fault": f"{file}, line {content.fault.line}: {content.fault}"}
    return {"file": file, "values": content.values}


def _file_names(files: Files, folder: str) -> list[str]:
    with suppress(Misread):
        return files.documents(folder)
    return []


def _story_names(files: Files, settings: Json) -> Iterator[str]:
    """Those that visitors see, in their order, and then the hidden ones."""
    known = set(RESERVED)
    for name in (*(settings.get("stories") or ()), *map(loose_name, _file_names(files, STORIES))):
        if loose_name(name) not in known:
            known.add(loose_name(name))
            yield name
