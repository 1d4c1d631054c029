"""Puts a video on the stage."""

import logging
from typing import TYPE_CHECKING

from kivy.graphics import Color, InstructionGroup, Rectangle

from kiosk.layout.marks import Rect
from kiosk.layout.pictures.pyramid import LARGEST_TEXTURE
from kiosk.layout.pictures.worker import Pixels
from kiosk.screen.audio.mixer import Player
from kiosk.screen.ui.textures import upload
from kiosk.visit.state import PlayerState

if TYPE_CHECKING:
    from kiosk.screen.video.player import FrameRequest, VideoPlayer

_MOST_LAG_SECONDS = 0.5
_STALL_SECONDS = 6

log = logging.getLogger(__name__)


class VideoView:
    def __init__(self) -> None:
        self.group = InstructionGroup()
        self.player: Player | None = None
        self.volume = 0.0
        self.failed = False
        self._state: PlayerState | None = None
        self._player: VideoPlayer | None = None
        self._request: FrameRequest | None = None
        self._frame: Pixels | None = None
        self._picture = Rectangle()
        self._answered: FrameRequest | None = None
        self._answered_at = 0.0

    @property
    def length(self) -> float | None:
        return self._player.length if self._player else None

    @property
    def shape(self) -> float | None:
        return self._player.shape if self._player else None

    @property
    def on_show(self) -> bool:
        return self._frame is not None

    @property
    def loading(self) -> bool:
        """Too far behind for time to run."""
        request = self._request
        answered = self._answered
        if request is None or self.failed:
            return False
        return answered is None or abs(answered.position - request.position) > _MOST_LAG_SECONDS

    @property
    def awaited(self) -> bool:
        """The frame last asked for has yet to be decoded."""
        return self._player is not None and self._player.answered != self._request

    @property
    def settled(self) -> bool:
        return self._answered == self._request and not (self._request and self._request.volume)

    def step(self, state: PlayerState | None, stage: Rect | None, now: float) -> None:
        if not (state and state.video):
            state = None
        if state is not self._state:
            self._open(state, now)
        player = self._player
        if not (state and stage and player):
            return
        from kiosk.screen.video.player import FrameRequest

        if player.answered is not self._answered or self._answered == self._request:
            self._answered = player.answered
            self._answered_at = now
        within = (min(LARGEST_TEXTURE, int(stage.width)), min(LARGEST_TEXTURE, int(stage.height)))
        self._request = FrameRequest(state.position, within, self.volume)
        player.want(self._request)
        stalled = now - self._answered_at > _STALL_SECONDS
        if stalled:
            log.error("%s has stalled, so its page goes on without it", state.video)
        if stalled or player.failed:
            self.close()
            self.failed = True
        elif player.frame:
            self._show(player.frame, stage)

    def _show(self, frame: Pixels, stage: Rect) -> None:
        picture = self._picture
        if self._frame is None:
            self.group.add(Color())
            self.group.add(picture)
        if self._frame is None or tuple(picture.texture.size) != (frame.width, frame.height):
            picture.texture = upload(frame).texture
        elif frame is not self._frame:
            picture.texture.blit_buffer(frame.data, colorfmt="rgba", bufferfmt="ubyte")
            picture.flag_update()
        self._frame = frame
        scale = min(stage.width / frame.width, stage.height / frame.height)
        size = (round(frame.width * scale), round(frame.height * scale))
        corner = (round(stage.centre[0] - size[0] / 2), round(stage.centre[1] - size[1] / 2))
        if (tuple(picture.pos), tuple(picture.size)) != (corner, size):
            picture.pos = corner
            picture.size = size

    def _open(self, state: PlayerState | None, now: float) -> None:
        self.close()
        self._state = state
        self.failed = False
        self._answered_at = now
        if state and state.video:
            from kiosk.screen.video.player import VideoPlayer

            self._player = VideoPlayer(state.video, self.player)

    def close(self) -> None:
        if self._player:
            self._player.close()
        self.group.clear()
        self._player = self._request = self._answered = self._frame = self._picture.texture = None
