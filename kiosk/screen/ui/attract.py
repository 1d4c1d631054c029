"""What moves behind the attract page's words: the living animals, their burial, and the drifting fossil."""

from kivy.graphics import InstructionGroup

from kiosk.layout.burial import SHADE, Burial, Tableau, fossil_still
from kiosk.layout.camera import ease
from kiosk.layout.context import LayoutContext
from kiosk.layout.lettering.typesetter import Typesetter
from kiosk.layout.marks import Mark, Rect
from kiosk.layout.pictures.jobs import Job
from kiosk.layout.sheet import Sheet
from kiosk.screen.ui.eased import Eased
from kiosk.screen.ui.fossil import FossilView
from kiosk.screen.ui.painter import Painter
from kiosk.screen.ui.textures import Textures
from kiosk.visit.blocks import Backdrop
from kiosk.visit.names import PageName
from kiosk.visit.page import Page
from kiosk.visit.visit import ATTRACT_TURN_SECONDS

_FADE_SECONDS = 0.7
_OPENING_SECONDS = 0.3
# A turn that lasts this much too long is not going to end, as in the editor's preview.
_OVERDUE_SECONDS = 1


class AttractView:
    """Draws the living animals, and steers the fossil's view.

    Each turn's picture stays until the next has come, however long that takes, and then dissolves into it.
    """

    def __init__(self, textures: Textures, typesetter: Typesetter, fossil: FossilView) -> None:
        self._textures = textures
        self._fossil = fossil
        self._painter = Painter(textures, typesetter)
        self._leaving_painter = Painter(textures, typesetter)
        self.group = InstructionGroup()
        self.group.add(self._painter.group)
        self.group.add(self._leaving_painter.group)
        self._burial: Burial | None = None
        # What this turn would leave behind if it ended now, and what the last one left.
        self._latest = Tableau()
        self._leaving = Tableau()
        # It stays with the picture that it darkens, or the next turn's words would lie on bright earth.
        self._shade: list[Mark] = []
        self._dissolve = Eased(0)

    @property
    def wanted(self) -> list[Job]:
        return list(self._burial.wanted) if self._burial else []

    @property
    def kept(self) -> list[Job]:
        """Pictures that it draws or soon will, but does not wait for."""
        return [*self._leaving.jobs, *self._latest.jobs]

    @property
    def holding(self) -> bool:
        """Whether the last turn's picture is still there."""
        return bool(self._leaving.marks)

    @property
    def awaited(self) -> Rect | None:
        """Where the living animals will be, until their picture has come."""
        if self._burial and self._textures.picture(self._burial.wanted[0]) is None:
            return self._burial.stage
        return None

    def moving(self, now: float) -> bool:
        """Apart from the endless drift."""
        return self._dissolve.moving(now)

    def show(self, ctx: LayoutContext, page: Page, sheet: Sheet, is_new: bool) -> None:
        if page.name != PageName.ATTRACT:
            self.clear()
            return
        if is_new:
            if self._has_come(self._latest):
                self._leaving = self._latest._replace(marks=(*self._latest.marks, *self._shade))
            self._latest = Tableau()
            self._dissolve = Eased(0)
        self._shade = [mark for mark in sheet.marks if mark.part == SHADE]
        backdrops = page.all(Backdrop)
        stage = sheet.stage
        if not (backdrops and stage):
            self._burial = None
        elif is_new or self._burial is None or self._burial.stage != stage:
            self._burial = Burial(ctx, backdrops[0], stage, sheet.window)

    def clear(self) -> None:
        self._burial = None
        self._latest = Tableau()
        self._leaving = Tableau()
        self._dissolve = Eased(0)
        self._painter.paint([])
        self._leaving_painter.paint([])

    @property
    def _dissolve_seconds(self) -> float:
        if self.holding:
            return _FADE_SECONDS
        # The fossil's view fades itself in.
        return _OPENING_SECONDS if self._burial else 0

    def _has_come(self, tableau: Tableau) -> bool:
        return any(self._textures.picture(job) for job in tableau.jobs)

    def step(self, page: Page, seconds: float, now: float, unattended: bool) -> None:
        """`seconds` is the time since the page arrived."""
        if page.name != PageName.ATTRACT:
            return
        pace = self._fossil.pace
        moving = bool(pace) and unattended
        if not (self.awaited or self._fossil.awaited):
            self._dissolve.head_for(1, now, self._dissolve_seconds * pace)
        share = self._dissolve.at(now)

        if self._burial and not self.awaited:
            self._latest = self._burial.at(seconds, moving)
            _paint(self._painter, self._latest, share)
        elif self._fossil.view:
            self._drift(int(page.step), seconds, now, moving)
        else:
            self._painter.paint([])

        if share == 1:
            self._leaving = Tableau()
        # It lingers, so that the two are never both faint.
        _paint(self._leaving_painter, self._leaving, 1 - share**2)

    def _drift(self, turn: int, seconds: float, now: float, moving: bool) -> None:
        """At the end of its turn the lamp fades, leaving a still of the fossil for the next to take over."""
        fossil = self._fossil
        assert fossil.view and fossil.camera
        share = min(1, seconds / ATTRACT_TURN_SECONDS) if fossil.pace else 0.5
        fossil.drift(turn, share, now)
        # Any sooner, and making the still would slow the kiosk's start.
        if seconds > ATTRACT_TURN_SECONDS / 2:
            self._latest = fossil_still(fossil.view.picture, fossil.camera)

        left = ATTRACT_TURN_SECONDS - seconds
        if moving and -_OVERDUE_SECONDS < left < _FADE_SECONDS and self._has_come(self._latest):
            fossil.opacity = ease(left / _FADE_SECONDS)
            _paint(self._painter, self._latest, 1)
        else:
            self._painter.paint([])


def _paint(painter: Painter, tableau: Tableau, alpha: float) -> None:
    painter.paint(tableau.marks, [alpha] * len(tableau.marks), dict(tableau.places))
