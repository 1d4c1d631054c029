"""What can still be shown of a damaged release. A file costs the story, language or logo that needs it."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from pathlib import Path
from typing import Any

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import is_settings
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.load import STORIES, TRANSLATIONS, load
from kiosk.exhibit.model import Exhibit, Settings
from kiosk.exhibit.problems import Problem
from kiosk.exhibit.rules import parts
from kiosk.exhibit.story import Replay, Story
from kiosk.exhibit.yamlfile.files import loose_name
from kiosk.exhibit.yamlfile.reading import Reading
from kiosk.exhibit.yamlfile.text import Text
from kiosk.layout.animation import read_animation
from kiosk.layout.pictures.opening import UnusablePicture, open_upright
from kiosk.layout.pictures.prepare import sources
from kiosk.store.releases.manifest import checksum, recorded_checksums
from kiosk.store.releases.store import MANIFEST, SETTINGS_COPY


@frozen
class Salvaged:
    """`exhibit` is None if no story is left. `losses` has a sentence for each story or language left out."""

    exhibit: Exhibit | None
    losses: list[str]
    errors: list[Problem]
    lost_stories: list[str]


def salvage(root: Path, damaged: Collection[str]) -> Salvaged:
    """`damaged` names the files that no longer match their checksums."""
    if MANIFEST not in damaged:
        strict = _load_without(root, set(damaged), damaged, decode=False)
        if strict.exhibit:
            return strict
    # With no checksums to go by, or no story that matches them, whatever still opens is shown.
    missing = {name for name in damaged if not (root / name).is_file()}
    return _load_without(root, missing, damaged, decode=bool(damaged))


def _load_without(root: Path, lost: set[str], damaged: Collection[str], decode: bool) -> Salvaged:
    losses: list[str] = []
    errors: list[Problem] = []
    lost_stories: list[str] = []

    def narrow(settings: Settings, reading: Reading) -> Settings:
        if damaged and not {MANIFEST, reading.file} & {*damaged}:
            # This file is as it was checked, so any error is about a picture or font that has gone.
            reading.problems.clear()
        stories = [name for name in settings.stories or () if not _is_lost(STORIES, name, lost)]
        gone = [code for code in settings.languages[1:] if _is_lost(TRANSLATIONS, code, lost)]
        lost_stories[:] = [name for name in settings.stories or () if name not in stories]
        losses[:] = [f'The story "{name}" is left out.' for name in lost_stories]
        losses.extend(f'The language "{code}" is left out.' for code in gone)
        guides = settings.size_guides.items()
        paths = {root.resolve() / name for name in lost}
        opening_language = None if settings.opening_language in gone else settings.opening_language
        return replace(
            settings,
            stories=tuple(stories),
            languages=tuple(code for code in settings.languages if code not in gone),
            opening_language=opening_language,
            theme=_without_files(settings.theme, paths),
            size_guides={
                name: guide for name, guide in guides if guide and guide.picture not in (None, *paths)
            },
        )

    while True:
        loaded = load(root, narrow=narrow, settings_copy=_settings_copy(root, damaged))
        errors += [problem for problem in loaded.problems if problem.severity == "error"]
        more = {problem.file for problem in errors}
        if exhibit := loaded.exhibit:
            if decode:
                more |= set(_undecodable(exhibit))
            stories = exhibit.stories.items()
            more |= {f"{STORIES}/{name}" for name, story in stories if _needs(story, lost | more, root)}
            decode = False
        if more <= lost:
            return Salvaged(exhibit, losses, errors, lost_stories)
        lost |= more


def _settings_copy(root: Path, damaged: Collection[str]) -> Path | None:
    """Only if exhibit.yaml is damaged and its copy is not."""
    for name in damaged:
        with suppress(OSError, KeyError):
            if is_settings(name.removeprefix("content/")):
                copy = root / SETTINGS_COPY
                actual = checksum(copy.open("rb"))
                recorded = recorded_checksums(root) or {}
                return copy if actual == recorded[name] else None
    return None


def _is_lost(folder: str, stem: str, lost: Collection[str]) -> bool:
    return loose_name(f"{folder}/{stem}") in map(loose_name, lost)


def _without_files(part: Any, paths: Collection[Path]) -> Any:
    if is_dataclass(part) and not isinstance(part, type):
        values = {field.name: _without_files(getattr(part, field.name), paths) for field in fields(part)}
        return replace(part, **values)
    if isinstance(part, tuple):
        return tuple(item for item in part if item not in paths)
    return None if isinstance(part, Path) and part in paths else part


def _needs(story: Story, lost: Collection[str], root: Path) -> bool:
    files: set[Path] = set()
    for _, part in parts(story, ""):
        if isinstance(part, Path):
            files.add(part)
        elif isinstance(part, Text):
            # A video's captions have a file of their own.
            files.add(root.resolve() / part.spot.file)
        elif isinstance(part, Replay) and part.animation and lost:
            try:
                files.update(read_animation(part.animation).pictures)
            except UserError:
                return True
    return any(root.resolve() / name in files for name in lost)


def _undecodable(exhibit: Exhibit) -> Iterator[str]:
    for path in {source.path for source in sources(exhibit)}:
        try:
            open_upright(path, as_data=True)
        except UnusablePicture:
            yield path.relative_to(exhibit.root.resolve()).as_posix()
