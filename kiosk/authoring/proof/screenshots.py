"""Photographs every page of a tour, off screen."""

from collections.abc import Collection, Iterator
from pathlib import Path

from kiosk.exhibit.model import Exhibit
from kiosk.layout.lettering.typesetter import Typesetter
from kiosk.layout.pictures.tiles import TileStore
from kiosk.layout.pictures.worker import PictureWorker
from kiosk.screen.backend.display import Offscreen
from kiosk.screen.ui.screen import Screen
from kiosk.visit.events import Tally
from kiosk.visit.state import Abilities, Access, ReplayState
from kiosk.visit.tour import tour
from kiosk.visit.visit import Visit


def screenshots(
    exhibit: Exhibit,
    language: str,
    access: Access,
    display: Offscreen,
    typesetter: Typesetter,
    cache: Path,
    only: Collection[str] = (),
) -> Iterator[tuple[str, Screen]]:
    """Yields whenever the screen is at rest on a leaf that has not been seen."""

    def sample(story: str) -> Tally:
        """Enough answers to bring out the verdict page's fullest form."""
        return Tally(dict.fromkeys(exhibit.stories[story].hypotheses, 100))

    offered = tuple(dict.fromkeys((*exhibit.offered_languages, language)))
    visit = Visit(exhibit, sample, Abilities(offered, speech=True))
    visit.state.language = language
    visit.state.access = access
    worker = PictureWorker(TileStore(cache))
    screen = Screen(visit, typesetter, worker, display.size)
    screen.instant = True
    display.root.add(screen.group)
    try:
        for name in tour(visit):
            if only and not any(word in name for word in only):
                continue
            screen.leaf = 0
            _settle(screen, display)
            player = visit.state.player
            if isinstance(player, ReplayState) and player.until is None:
                _pose_replay(screen, display)
            for leaf in range(screen.sheet.leaves):
                screen.leaf = leaf
                _settle(screen, display)
                yield (f"{name}-part-{leaf + 1}" if leaf else name), screen
    finally:
        display.root.remove(screen.group)
        screen.close()
        worker.close()


def _pose_replay(screen: Screen, display: Offscreen) -> None:
    """Well into the present caption, or at the very end."""
    progress = screen.visit.state.progress
    assert progress and progress.replay
    playback = progress.replay
    beat = progress.replay.beat
    playback.length = screen.video.length or screen.replay.length
    starts = [*(at for at, _ in playback.beats), playback.whole_length or 0]
    names = [name for _, name in playback.beats]
    if beat in names:
        index = names.index(beat)
        share = 0.45 if beat else 1
        playback.position = starts[index] + (starts[index + 1] - starts[index]) * share
    _settle(screen, display)


def _settle(screen: Screen, display: Offscreen) -> None:
    screen.settle()
    display.present(screen.context.colours.ground)
