"""Makes a half-written exhibit whole enough to draw. Nothing made here is ever saved or published."""

import dataclasses
from functools import lru_cache
from pathlib import Path

from PIL import Image

from kiosk.authoring.editor.snapshot import Reader, Snapshot
from kiosk.authoring.preview.watching import stamps
from kiosk.exhibit.atomic import writing
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.load import uncollected
from kiosk.exhibit.model import Exhibit, Settings
from kiosk.exhibit.problems import Spot
from kiosk.exhibit.story import Story
from kiosk.exhibit.translations import Translation, shipped_wording, up_to_date, with_repeats
from kiosk.exhibit.yamlfile.reading import Record
from kiosk.exhibit.yamlfile.text import Text
from kiosk.layout.pictures.layers import without_misfits
from kiosk.store.checks.stand_ins import Filler, StandInSpots, playable

# A snapshot keeps the very same objects for files that have not changed, so what is made of them is kept too.
# By id: a story as it was read, and with its stand-ins.
_playable_stories: dict[tuple[str, Path], tuple[Story, Story]] = {}
# By language: its pairs in the snapshot, and the same as the loader gives them.
_translation_entries: dict[str, tuple[object, dict[str, Translation]]] = {}


@lru_cache(maxsize=1)
def _reader(root: Path) -> Reader:
    """It reads again only the files that have changed."""
    return Reader(root)


def drawable(root: Path, story: str, cache: Path) -> Exhibit:
    """For a process that has no snapshot of its own."""
    return drawable_from(_reader(root).snapshot("", stamps(root)), story, cache)


@uncollected()
def drawable_from(snapshot: Snapshot, story: str, cache: Path) -> Exhibit:
    """The stories that visitors see, and this one even if it is hidden."""
    exhibit = snapshot.exhibit
    if exhibit is None or (story and story not in exhibit.stories):
        raise UserError("The screen cannot be drawn until the file is mended.")
    no_picture = cache / "no-picture.png"
    if not no_picture.is_file():
        cache.mkdir(parents=True, exist_ok=True)
        with writing(no_picture) as file:
            Image.new("RGB", (1600, 1000), "#4a463f").save(file, "PNG")
    stories = {
        name: _playable(unfinished, name, no_picture)
        for name, unfinished in exhibit.stories.items()
        if name == story or name in exhibit.settings.stories
    }
    if not stories:
        raise UserError("The kiosk’s screen appears here once there is a story.")
    settings = Filler(no_picture).whole(exhibit.settings, Record(Settings), "exhibit")
    translations = {}
    for code in settings.languages[1:]:
        entries = _entries(snapshot, code)
        translated = with_repeats(up_to_date(entries, exhibit.texts, []), exhibit.texts, entries)
        translations[code] = shipped_wording(code, settings) | translated
    settings = dataclasses.replace(settings, stories=tuple(stories))
    whole = Exhibit(exhibit.root, settings, stories, exhibit.texts, translations, StandInSpots(exhibit.spots))
    return without_misfits(whole, cache)


def _playable(unfinished: Story, name: str, no_picture: Path) -> Story:
    kept = _playable_stories.get((name, no_picture))
    if not kept or kept[0] is not unfinished:
        kept = (unfinished, playable(unfinished, name, no_picture))
        _playable_stories[name, no_picture] = kept
    return kept[1]


def _entries(snapshot: Snapshot, code: str) -> dict[str, Translation]:
    pairs = snapshot.translations(code)
    kept = _translation_entries.get(code)
    if kept and kept[0] is pairs:
        return kept[1]
    # No problem is reported from here, so none needs its line.
    spot = Spot(language=code)
    entries = {}
    for path, pair in pairs.items():
        if pair:
            original, translated = pair
            entries[path] = Translation(spot, original, Text(translated, path, spot))
    _translation_entries[code] = (pairs, entries)
    return entries
