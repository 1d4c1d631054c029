"""Gets a replay's animation onto the stage, and off it again."""

import logging
import math
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from kivy.graphics import InstructionGroup

from kiosk.exhibit.replays import READING_SECONDS, Animated, Playable
from kiosk.layout.marks import Rect
from kiosk.layout.pictures.jobs import WholeJob
from kiosk.screen.ui.textures import Textures
from kiosk.visit.state import ReplayState

if TYPE_CHECKING:
    from kiosk.layout.animation import Animation
    from kiosk.layout.animation.meshes import Triangles
    from kiosk.screen.ui.stage import Stage

log = logging.getLogger(__name__)


class ReplayView:
    """Draws the animation of the replay that is playing."""

    def __init__(self, textures: Textures) -> None:
        self.group = InstructionGroup()
        self.wanted: list[WholeJob] = []
        # The animation's length, once time may run.
        self.length: float | None = None
        self.failed = False
        # False while it is only being made ready.
        self.on_show = False
        self._textures = textures
        self._reader = ThreadPoolExecutor(1, "replays")
        self._stage: Stage | None = None
        self._path: Path | None = None
        self._reading: Future[Animation] | None = None
        self._cutting: Future[list[Triangles]] | None = None
        self._shown: tuple[float, bool, Rect] | None = None

    @property
    def loading(self) -> bool:
        return self._path is not None and self.length is None

    def step(
        self, playback: ReplayState | None, rect: Rect | None, screen: Rect, soon: Playable | None
    ) -> None:
        """While nothing plays, the replay that will `soon` be wanted is made ready, out of sight."""
        self.on_show = bool(playback and rect)
        replay = playback.replay if playback and rect else soon
        path = replay.file if isinstance(replay, Animated) else None
        if path != self._path:
            self._open(path)
        if not (replay and self._reading and self._reading.done()):
            return
        if self.length is None:
            self._load(replay, self._reading)
        if not (self._stage and self.length) or self.failed:
            return

        shown = (playback.position, playback.playing, rect) if playback and rect else None
        if shown == self._shown:
            return
        if playback and rect:
            if not self._shown:
                self.group.add(self._stage.group)
            self._draw(self._stage, playback, rect, screen)
        else:
            self.group.clear()
        self._shown = shown

    def _draw(self, stage: "Stage", playback: ReplayState, rect: Rect, screen: Rect) -> None:
        from kiosk.layout.animation.framing import framed

        assert self._reading
        animation = self._reading.result()
        # At a stop the layout has framed it already, together with its ring.
        if playback.playing or playback.until is None:
            rect = framed(rect, screen, animation.subject.at(playback.position))
        stage.place(rect.x, rect.bottom, rect.width, -rect.height)
        stage.show(playback.position)

    def _open(self, path: Path | None) -> None:
        self.group.clear()
        if self._stage:
            self._stage.release()
        for work in (self._reading, self._cutting):
            if work:
                work.cancel()
        self._path = path
        self.wanted = []
        self.length = None
        self.failed = False
        self._reading = None
        self._cutting = None
        self._shown = None
        if path:
            self._reading = self._reader.submit(_read, path)

    def _load(self, replay: Playable, reading: "Future[Animation]") -> None:
        from kiosk.exhibit.yamlfile.encoding import Unreadable
        from kiosk.layout.animation.meshes import meshes_of
        from kiosk.screen.ui.stage import Stage, StageUnavailable

        try:
            animation = reading.result()
            self.wanted = [WholeJob(picture) for picture in _largest_first(animation)]
            arrived = {job.path: self._textures.picture(job) for job in self.wanted}
            if None in arrived.values():
                return
            sprites = {path: sprite for path, sprite in arrived.items() if sprite}
            if len(sprites) < len(arrived):
                raise StageUnavailable("one of its pictures cannot be used")
            if self._cutting is None:
                coverages = {path: luma.coverage for path, (luma, _) in sprites.items() if luma.coverage}
                self._cutting = self._reader.submit(meshes_of, animation, coverages)
            if not self._cutting.done():
                return
            if self._stage is None:
                self._stage = Stage()
            self._stage.load(animation, sprites, self._cutting.result())
            self.length = animation.seconds
        except (Unreadable, StageUnavailable) as fault:
            log.error("cannot play %s, so its captions run over a still: %s", self._path, fault)
            self.failed = True
            self.wanted = []
            self.length = max(beat.at for beat in replay.beats.values()) + READING_SECONDS

    def close(self) -> None:
        self._open(None)
        self._reader.shutdown()


def _read(path: Path) -> "Animation":
    from kiosk.layout.animation import read_animation

    return read_animation(path)


def _largest_first(animation: "Animation") -> list[Path]:
    """Decoding takes six times the memory that is kept, which is best spent while little is held."""
    pixels = {layer.picture: math.prod(layer.picture_size) for layer in animation.layers}
    return sorted(pixels, key=pixels.__getitem__, reverse=True)
