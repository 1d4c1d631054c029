"""Which of an exhibit's files a pack holds: those that visitors meet, and nothing that staff have hidden."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from kiosk.exhibit.hidden import STORY_NOTE
from kiosk.exhibit.load import RESERVED, STORIES, TRANSLATIONS, load
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.rules import parts
from kiosk.exhibit.story import Replay
from kiosk.exhibit.yamlfile.editing import Data, Draft
from kiosk.exhibit.yamlfile.encoding import Unreadable
from kiosk.exhibit.yamlfile.files import Files, Misread, folded, loose_name
from kiosk.layout.animation import read_animation
from kiosk.screen.speech import recordings
from kiosk.screen.speech.narration import lines
from kiosk.screen.speech.sources import NARRATION
from kiosk.store.releases.hidden_parts import StoryFile, entangled

# A file of these kinds is there only to be named by a field. Others, such as a font's licence, stay.
_SHOWN_KIND = re.compile(
    r"\.(jpe?g|jfif|png|webp|tiff?|gif|bmp|svg|hei[cf]|hif|avif|jxl|psd|xcf|xmp|arw|cr[23]|dng|nef|orf|raf|rw2"
    r"|mp4|m4v|mov|3gp|webm|mkv|ogv|avi|mpe?g|mts|m2ts|ts|vtt|srt|json)$"
)
_FILE_NAME = re.compile(r".{1,250}\.\w{2,5}")
_CLIP_NAME = re.compile(r"[0-9a-f]{16}")


def shipped(exhibit: Exhibit, names: Collection[str]) -> list[str]:
    """Takes and gives paths from the exhibit's folder."""
    selection = Selection(exhibit)
    return [name for name in names if selection.holds(name)]


class Selection:
    """What visitors meet of an exhibit."""

    def __init__(self, exhibit: Exhibit) -> None:
        self._exhibit = exhibit
        self._files = Files(exhibit.root)
        self._story_files = {}
        for name, story in exhibit.stories.items():
            if document := self._files.document(STORIES, name):
                self._story_files[name] = StoryFile(document[0], name, story)
        self._unseen = tuple(f"{path}." for file in self._story_files.values() for path in file.unseen)
        self._used = {folded(path.relative_to(self._files.root).as_posix()) for path in self._used_files()}
        self._shown = {loose_name(story) for story in exhibit.stories}
        self._hidden = {loose_name(name) for name in self._files.documents(STORIES)} - self._shown
        self._clips: dict[str, set[str]] = {}

    def holds(self, name: str) -> bool:
        name = folded(name)
        path = PurePosixPath(name)
        if name in self._used:
            return True
        if path.is_relative_to(STORIES):
            return False
        if path.is_relative_to(NARRATION):
            return not _CLIP_NAME.fullmatch(path.stem) or path.stem in self._spoken(path.parent.name)
        if path.is_relative_to(recordings.FOLDER):
            return self._shows(path.name)
        return not (_SHOWN_KIND.search(name) or loose_name(path.parts[1]) in self._hidden)

    def _used_files(self) -> Iterator[Path]:
        if settings := self._files.document("content", "exhibit"):
            yield settings[0]
            yield from self._media(self._exhibit.settings, Draft(settings[0]).get([]))
        for name, file in self._story_files.items():
            yield file.path
            yield from self._media(self._exhibit.stories[name], file.shown)

    def _media(self, record: object, written: Data) -> Iterator[Path]:
        # Some files, such as captions and logos, are named only in what was written.
        named = set(self._named_in(written))
        animations = {file for file in named if file.suffix.lower() == ".json"}
        for _, part in parts(record, ""):
            if isinstance(part, Path):
                named.add(part)
            elif isinstance(part, Replay) and part.animation:
                animations.add(part.animation)
        yield from named
        for file in animations:
            with suppress(Unreadable):
                yield from read_animation(file).pictures

    def _named_in(self, written: Data) -> Iterator[Path]:
        if isinstance(written, dict):
            written = list(written.values())
        if isinstance(written, list):
            for part in written:
                yield from self._named_in(part)
        elif written and _FILE_NAME.fullmatch(written):
            with suppress(Misread):
                yield self._files.media(written, "file")

    def _spoken(self, folder: str) -> set[str]:
        """A clip is named by its words, so only the words that are still said tell which are needed."""
        if folder not in self._clips:
            codes = [code for code in self._exhibit.settings.languages if folded(code) == folder]
            self._clips[folder] = {line.key for code in codes for line in lines(self._exhibit, code)}
        return self._clips[folder]

    def _shows(self, text_path: str) -> bool:
        text_path = folded(text_path).strip()
        if f"{text_path}.".startswith(self._unseen):
            return False
        return text_path.partition(".")[0] in (*RESERVED, *self._exhibit.stories)

    def remove_mentions(self) -> None:
        """Rewrites the files that speak of what is hidden. Call it only on a copy."""
        self._remove_story_notes()
        for name in self._files.documents(TRANSLATIONS):
            if path := self._files.find(f"{TRANSLATIONS}/{name}"):
                self._remove_translations(path)
        for file in self._story_files.values():
            file.remove_hidden()
        if self._unseen:
            self._require_same_stories()

    def _remove_story_notes(self) -> None:
        if settings := self._files.document("content", "exhibit"):
            draft = Draft(settings[0])
            for story in self._hidden:
                draft.remove_notes(STORY_NOTE.format(story=re.escape(story)))
            _save(draft)

    def _remove_translations(self, path: Path) -> None:
        try:
            draft = Draft(path)
            entries = draft.get([]) or {}
            if hidden := [text_path for text_path in entries if not self._shows(text_path)]:
                self._keep_borrowed(draft)
                draft.remove([], hidden)
        except Unreadable:
            if loose_name(path.name) in map(loose_name, self._exhibit.settings.languages[1:]):
                raise
            # No visitor reads this language, and nothing shows what its file holds.
            path.unlink()
            return
        _save(draft)

    def _keep_borrowed(self, draft: Draft) -> None:
        """A shown text may take its translation from a hidden one's entry, which is about to go."""
        exhibit = self._exhibit
        first, *others = exhibit.settings.languages
        for code in others:
            if loose_name(code) != loose_name(draft.path.name):
                continue
            copied = set()
            for path, text in exhibit.translations[code].items():
                lender = text.spot.field
                if path.startswith("wording.") or self._shows(lender) or lender in copied:
                    continue
                if self._shows(path):
                    draft.set([path, first], exhibit.texts[path])
                    draft.set([path, code], text)
                    copied.add(lender)

    def _require_same_stories(self) -> None:
        rewritten = load(self._exhibit.root, translated=False).exhibit
        for name, file in self._story_files.items():
            if file.unseen and (not rewritten or rewritten.stories[name] != self._exhibit.stories[name]):
                raise entangled(file.path.name)


def _save(draft: Draft) -> None:
    if draft.after != draft.before:
        draft.path.write_bytes(draft.after)
