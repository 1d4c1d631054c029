"""A year of visitors, and random fingers, on the real screens with simulated time."""

import gc
import logging
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median_low

from kiosk.authoring.measure.driver import Stuck
from kiosk.authoring.measure.processes import own_count, own_mib
from kiosk.authoring.measure.sample_video import with_video, write_sample
from kiosk.authoring.measure.visitor import Visitor
from kiosk.exhibit.folder import copy_exhibit
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.load import load
from kiosk.screen.audio.mixer import Player
from kiosk.screen.backend import gauges
from kiosk.screen.backend.display import Offscreen
from kiosk.screen.input.keys import Keys
from kiosk.screen.speech.speaker import Speaker
from kiosk.screen.video.file import can_play
from kiosk.station.device.memory import return_freed_memory
from kiosk.station.runtime.app import Kiosk, Services
from kiosk.store.releases.live import LiveRelease
from kiosk.store.releases.store import ReleaseStore
from kiosk.store.releases.switching import install
from kiosk.store.usage import database
from kiosk.store.usage.store import UsageStore

# Memory may grow by this share, or by more in a run so short that caches are still filling.
_MOST_GROWTH = 0.05
_MOST_EARLY_GROWTH = 0.15
_EARLY_VISITS = 200
_MOST_CHECKPOINTS = 20
_FEWEST_CHECKPOINTS = 4
# Runs of visitors who share a language.
_PARTIES = 80
_NEVER = 1e6
_VIDEO = "sample.mp4"


@frozen
class Level:
    """What the process holds at a checkpoint."""

    visits: int
    mib: float
    threads: int
    files: int
    textures: int


class Endurance:
    """A kiosk with a release store and a usage store of its own, and the runs that test it."""

    def __init__(
        self, root: Path, display: Offscreen, state: Path, seed: int, player: Player | None = None
    ) -> None:
        self._draft = state / "draft"
        self._display = display
        self._state = state
        copy_exhibit(root, self._draft)
        self._publish()
        self._live = LiveRelease(state, poll_seconds=_NEVER)
        self._usage = UsageStore(state)
        self._player = player
        self._running = ExitStack()
        if can_play():
            write_sample(state / _VIDEO)
        self._visitor = Visitor(*self._start(), display, seed)
        self._visitor.settle()
        self.played = self._visitor.played

    def _start(self) -> tuple[Kiosk, Speaker | None]:
        """A kiosk on the present release, in place of the last."""
        self._running.close()
        exhibit = self._live.exhibit
        if can_play():
            exhibit = with_video(exhibit, self._state / _VIDEO)
        speaker = None
        if self._player:
            speaker = Speaker(exhibit, self._state, self._player)
            self._running.callback(speaker.close)
        services = Services(
            self._state / "cache",
            self._usage.record,
            self._usage.tally,
            speaker,
            keys=Keys().by_scancode,
            player=self._player,
        )
        app = Kiosk(exhibit, self._display, services)
        self._running.callback(app.close)
        return app, speaker

    def _publish(self) -> None:
        with (self._draft / "media" / "edits.txt").open("a") as edits:
            edits.write("One more, so that this release differs from the last.\n")
        with ReleaseStore(self._state).changing(lambda: None) as store:
            install(self._draft, store, load, lambda step: lambda done, total: None)

    def _update(self) -> None:
        self._publish()
        self._live.look()
        if self._live.adopt() is None:
            raise Stuck("a new release was not adopted")
        self._restart()

    def _restart(self) -> None:
        visitor = self._visitor
        visitor.app, visitor.speaker = self._start()
        visitor.patient = True
        visitor.settle()

    def close(self) -> None:
        self._running.close()
        self._usage.close()
        self._live.close()

    def visits(self, count: int, report: Callable[[Level], None]) -> Iterator[str]:
        """Yields whatever is wrong. A new release is installed and adopted at each checkpoint."""
        levels = []
        visitor = self._visitor
        every = max(1, min(10, count // _FEWEST_CHECKPOINTS), count // _MOST_CHECKPOINTS)
        with _errors() as errors:
            for number in range(1, count + 1):
                visitor.visit(number, party=number * _PARTIES // count)
                if number % every == 0:
                    self._update()
                    levels.append(self._level(number))
                    report(levels[-1])
        yield from errors
        if count:
            yield from growth(levels)
        yield from self._miscounted_votes()

    def _miscounted_votes(self) -> Iterator[str]:
        self._running.close()
        self._usage.close()
        # From the file, since a store that has just opened may not have read it yet.
        stored = database.read_all_time(self._state / database.FILE_NAME)
        self._usage = UsageStore(self._state)
        self._restart()
        for measure, votes in self._visitor.votes.items():
            counted = stored.get(measure, 0)
            if counted != votes:
                yield f"{votes} votes for {measure.story} {measure.item} were counted as {counted}"

    def _level(self, visits: int) -> Level:
        gc.collect()
        self._visitor.wait(2, 1)
        self._visitor.await_pictures_ahead()
        return_freed_memory()
        return Level(visits, own_mib(), own_count("task"), own_count("fd"), gauges.live_textures())

    def random_input(self, inputs: int) -> Iterator[str]:
        with _errors() as errors:
            self._visitor.random_input(inputs)
        yield from errors


def growth(levels: list[Level]) -> Iterator[str]:
    """Compares the last quarter of a run with its second. The first is warm-up."""
    quarter = len(levels) // 4
    if not quarter:
        yield f"growth cannot be judged in fewer than {_FEWEST_CHECKPOINTS} visits"
        return
    early = levels[quarter : 2 * quarter]
    late = levels[-quarter:]
    share = _MOST_GROWTH if early[0].visits >= _EARLY_VISITS else _MOST_EARLY_GROWTH
    # A checkpoint may catch one worker thread still at its file.
    for name, allowed in (("mib", share * early[0].mib), ("threads", 1), ("files", 1), ("textures", 0)):
        before = median_low(getattr(level, name) for level in early)
        after = median_low(getattr(level, name) for level in late)
        if after > before + allowed:
            yield f"{name} grew from {before:g} to {after:g}"


@contextmanager
def _errors() -> Iterator[list[str]]:
    """The kiosk recovers from a fault by itself, so only its log shows that there was one."""
    messages: list[str] = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: messages.append(record.getMessage())  # type: ignore[method-assign]
    logging.getLogger("kiosk").addHandler(handler)
    try:
        yield messages
    finally:
        logging.getLogger("kiosk").removeHandler(handler)
