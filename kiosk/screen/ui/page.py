"""Draws a page's words, buttons and small pictures, and eases from those of the last page."""

from kivy.graphics import InstructionGroup

from kiosk.layout.figures import stand_in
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
        # This page's marks as they were last drawn, and those of the last page, each with its alpha.
        self._drawn: list[tuple[Mark, float]] = []
        self._leaving: list[tuple[Mark, float]] = []
        self._kept: set[int] = set()
        self._photos: dict[Photo, Eased] = {}
        # What holds the place of each picture that had not come when its page did, and how strongly.
        self._stand_ins: dict[Photo, tuple[Mark, Eased]] = {}
        self._fade = Eased(1)
        self._poster = Eased(1)
        self._pace = 1.0
        self._painted: object = None

    @property
    def wanted(self) -> list[Job]:
        return [photo.job for photo in self._photos]

    def moving(self, now: float) -> bool:
        fades = [self._fade, self._poster, *self._photos.values()]
        fades += [fade for _, fade in self._stand_ins.values()]
        return any(fade.moving(now) for fade in fades)

    def show(self, marks: list[Mark], foreseen: list[Photo], now: float, pace: float, is_new: bool) -> None:
        """`is_new` tells another page from a change within one. The last page had `foreseen` made ready."""
        # What both pages have stays as it is, undimmed and already drawn.
        old = {mark: mark for mark in self.marks}
        self._kept = {id(mark) for mark in self.marks}
        self.marks = [old.pop(mark, mark) for mark in marks]
        staying = {id(mark) for mark in self.marks}
        self._leaving = [(mark, alpha) for mark, alpha in self._drawn if id(mark) not in staying]
        self._pace = pace
        self._fade = Eased(0)
        seconds = _PAGE_SECONDS if is_new else _CHANGE_SECONDS
        self._fade.head_for(1, now, pace * seconds)
        self._take_photos(foreseen, now, pace * seconds if is_new else 0)
        self._painted = None

    def _take_photos(self, foreseen: list[Photo], now: float, seconds: float) -> None:
        """Rock takes `seconds` to appear in the place of those that have not come."""
        # A picture that stays where it is does not fade in again, whatever part it now plays.
        fades = {(mark.job, mark.rect): fade for mark, fade in self._photos.items()}
        # Nor does one that was made ready, which would show the dark disc behind it.
        fades |= {(mark.job, mark.rect): Eased(1) for mark in foreseen if self._textures.picture(mark.job)}
        stand_ins = self._stand_ins
        self._photos = {}
        self._stand_ins = {}
        for photo in self.marks:
            if not isinstance(photo, Photo):
                continue
            has_come = bool(self._textures.picture(photo.job))
            fresh_fade = self._fade if has_come else Eased(0)
            self._photos[photo] = fades.get((photo.job, photo.rect), fresh_fade)
            if photo in stand_ins:
                self._stand_ins[photo] = stand_ins[photo]
            elif not has_come and (rock := stand_in(photo)):
                strength = Eased(0)
                strength.head_for(1, now, seconds)
                self._stand_ins[photo] = (rock, strength)

    def step(self, now: float, playing: bool) -> None:
        """While a replay or a video is `playing`, its poster makes way for it."""
        for picture, fade in self._photos.items():
            if self._textures.picture(picture.job) is not None:
                fade.head_for(1, now, _PAGE_SECONDS * self._pace)
        for picture, (_, strength) in self._stand_ins.items():
            if self._textures.picture(picture.job):
                strength.head_for(0, now, _PAGE_SECONDS * self._pace)
        if playing:
            self._poster.head_for(0, now, _PAGE_SECONDS * self._pace)
        else:
            self._poster.head_for(1, now, 0)
        share = self._fade.at(now)
        poster = self._poster.at(now)
        photos = {mark: fade.at(now) for mark, fade in self._photos.items()}
        rocks = {mark: strength.at(now) for mark, (_, strength) in self._stand_ins.items()}
        state = (share, poster, list(photos.values()), list(rocks.values()))
        if state != self._painted:
            self._painted = state
            self._paint(share, poster, photos, rocks)

    def _paint(
        self, share: float, poster: float, photos: dict[Photo, float], rocks: dict[Photo, float]
    ) -> None:
        self._drawn = []
        for mark in self.marks:
            alpha = 1 if id(mark) in self._kept else share
            showing = poster if mark.part == POSTER else 1
            if isinstance(mark, Photo):
                alpha = photos[mark]
                if mark in rocks:
                    self._drawn.append((self._stand_ins[mark][0], rocks[mark] * showing))
            self._drawn.append((mark, alpha * showing))
        if share >= _LEAVING_SHARE:
            self._leaving = []
        left = 1 - share / _LEAVING_SHARE
        drawn = [(mark, alpha * left) for mark, alpha in self._leaving] + self._drawn
        self._painter.paint([mark for mark, _ in drawn], [alpha for _, alpha in drawn])

    def clear(self) -> None:
        self._painter.paint([])
