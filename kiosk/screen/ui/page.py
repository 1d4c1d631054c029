"""Draws a page's words, buttons and small pictures, and eases from those of the last page."""

from kivy.graphics import InstructionGroup

from kiosk.layout.ideas import POSTER
from kiosk.layout.lettering.typesetter import Typesetter
from kiosk.layout.marks import Mark, Photo
from kiosk.layout.pictures.jobs import Job
from kiosk.screen.ui.eased import Eased
from kiosk.screen.ui.painter import Painter
from kiosk.screen.ui.textures import Textures

_PAGE_SECONDS = 0.28
_CHANGE_SECONDS = 0.12
# The last page's marks have gone by this share of a change.
_LEAVING_SHARE = 0.4


class PageView:
    """The marks that lie over the fossil, the replay or the video."""

    def __init__(self, textures: Textures, typesetter: Typesetter) -> None:
        self._textures = textures
        self._painter = Painter(textures, typesetter)
        self.group: InstructionGroup = self._painter.group
        self.marks: list[Mark] = []
        self._leaving: list[Mark] = []
        self._kept: set[int] = set()
        self._photos: dict[Photo, Eased] = {}
        self._fade = Eased(1)
        self._poster = Eased(1)
        self._pace = 1.0
        self._painted: object = None

    @property
    def wanted(self) -> list[Job]:
        return [photo.job for photo in self._photos]

    def moving(self, now: float) -> bool:
        return any(fade.moving(now) for fade in (self._fade, self._poster, *self._photos.values()))

    def show(self, marks: list[Mark], foreseen: list[Photo], now: float, pace: float, is_new: bool) -> None:
        """`is_new` tells another page from a change within one. The last page had `foreseen` made ready."""
        # What both pages have stays as it is, undimmed and already drawn.
        old = {mark: mark for mark in self.marks}
        self._kept = {id(mark) for mark in self.marks}
        self.marks = [old.pop(mark, mark) for mark in marks]
        self._leaving = [mark for mark in old if not isinstance(mark, Photo)]
        self._pace = pace
        self._fade = Eased(0)
        seconds = _PAGE_SECONDS if is_new else _CHANGE_SECONDS
        self._fade.head_for(1, now, pace * seconds)
        # A picture that stays where it is does not fade in again, whatever part it now plays.
        fades = {(mark.job, mark.rect): fade for mark, fade in self._photos.items()}
        # Nor does one that was made ready, which would show the dark disc behind it.
        fades |= {(mark.job, mark.rect): Eased(1) for mark in foreseen if self._textures.picture(mark.job)}
        self._photos = {
            mark: fades.get((mark.job, mark.rect)) or Eased(0) for mark in marks if isinstance(mark, Photo)
        }
        self._painted = None

    def step(self, now: float, playing: bool) -> None:
        """While a replay or a video is `playing`, its poster makes way for it."""
        for picture, fade in self._photos.items():
            if self._textures.picture(picture.job) is not None:
                fade.head_for(1, now, _PAGE_SECONDS * self._pace)
        if playing:
            self._poster.head_for(0, now, _PAGE_SECONDS * self._pace)
        else:
            self._poster.head_for(1, now, 0)
        share = self._fade.at(now)
        poster = self._poster.at(now)
        photos = {mark: fade.at(now) for mark, fade in self._photos.items()}
        state = (share, poster, list(photos.values()))
        if state != self._painted:
            self._painted = state
            self._paint(share, poster, photos)

    def _paint(self, share: float, poster: float, photos: dict[Photo, float]) -> None:
        leaving = self._leaving if share < _LEAVING_SHARE else []
        alphas = [1 - share / _LEAVING_SHARE] * len(leaving)
        for mark in self.marks:
            alpha = 1 if id(mark) in self._kept else share
            if isinstance(mark, Photo):
                alpha = photos[mark]
            if mark.part == POSTER:
                alpha *= poster
            alphas.append(alpha)
        self._painter.paint([*leaving, *self.marks], alphas)

    def clear(self) -> None:
        self._painter.paint([])
