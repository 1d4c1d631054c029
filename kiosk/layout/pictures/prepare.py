"""Cuts an exhibit's pictures into tiles ahead of the first visitor."""

from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.place import WORLD
from kiosk.exhibit.rules import parts
from kiosk.exhibit.story import Story
from kiosk.layout.pictures.batches import side_by_side
from kiosk.layout.pictures.layers import without_misfits
from kiosk.layout.pictures.tiles import Source, TileStore

_LAYERS = ("cover", "relief", "unlit", "who.picture", "flesh.picture")


def picture_fields(exhibit: Exhibit) -> Iterator[tuple[str, Source]]:
    """Each picture with the path of the field that names it."""
    for number, logo in enumerate(exhibit.settings.theme.logos, 1):
        yield f"exhibit.theme.logos.{number}", Source(logo)
    for name, whole in (("exhibit", exhibit.settings), *exhibit.stories.items()):
        for path, part in parts(whole, name):
            if not isinstance(part, Path):
                continue
            if isinstance(whole, Story) and path.removeprefix(f"{name}.fossil.") in _LAYERS:
                yield path, Source(part, whole.fossil.picture, path.endswith(".relief"))
            elif isinstance(whole, Story) and path.endswith(".body"):
                yield path, Source(part, whole.fossil.picture)
            elif path.endswith((".picture", ".logo")):
                yield path, Source(part)


def sources(exhibit: Exhibit) -> list[Source]:
    """The fossils and their made covers first, since the first pages need them."""
    stories = exhibit.stories.values()
    pictures = (Source(story.fossil.picture) for story in stories)
    covers = (
        Source(story.fossil.picture, glimpses=story.glimpses)
        for story in stories
        if story.fossil.dig and not story.fossil.cover
    )
    named = (source for _, source in picture_fields(exhibit))
    maps = (chapter.map for story in stories for chapter in story.chapters.values() if chapter.map)
    globes = (Source(WORLD, globe=shown.globe) for shown in maps if shown.globe)
    return list(dict.fromkeys((*pictures, *covers, *named, *globes)))


def prepare_exhibit(
    exhibit: Exhibit, cache: Path, progress: Callable[[int, int], None] = lambda done, total: None
) -> set[Path]:
    """Returns the cache files that the exhibit uses. Raises UnusablePicture."""
    wanted = sources(without_misfits(exhibit, cache))
    used = set()
    with closing(side_by_side(TileStore(cache).prepare, wanted)) as prepared:
        for done, (_, kept) in enumerate(prepared, 1):
            if isinstance(kept, Path):
                used.add(kept)
            progress(done, len(wanted))
    return used
