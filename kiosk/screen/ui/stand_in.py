"""Bare rock in the place of a large picture that is slow to come."""

from kivy.graphics import InstructionGroup

from kiosk.layout.burial import bare_rock
from kiosk.layout.context import LayoutContext
from kiosk.layout.lettering.typesetter import Typesetter
from kiosk.layout.marks import Rect
from kiosk.screen.ui.eased import Eased
from kiosk.screen.ui.painter import Painter
from kiosk.screen.ui.textures import Textures

# A picture that comes sooner than this arrives with its page, and needs nothing in its place.
_SLOW_SECONDS = 0.25
_COMING_SECONDS = 0.1
# Longer than the picture takes to fade in, so that the two are never both faint.
_GOING_SECONDS = 0.7


class StandIn:
    def __init__(self, textures: Textures, typesetter: Typesetter) -> None:
        self._painter = Painter(textures, typesetter)
        self.group: InstructionGroup = self._painter.group
        self._place: Rect | None = None
        self._strength = Eased(0)
        self._painted: tuple[Rect | None, float] = (None, 0)

    def moving(self, now: float) -> bool:
        return self._strength.moving(now)

    def step(self, ctx: LayoutContext, awaited: Rect | None, arrived: float, now: float, pace: float) -> None:
        """`awaited` is the place that is empty, and `arrived` is when the page came."""
        if awaited:
            self._place = awaited
            if now - arrived >= _SLOW_SECONDS:
                self._strength.head_for(1, now, _COMING_SECONDS * pace)
        elif now == arrived:
            # It stood in for the last page's picture.
            self._strength = Eased(0)
        else:
            self._strength.head_for(0, now, _GOING_SECONDS * pace)
        strength = self._strength.at(now)
        if (self._place, strength) == self._painted:
            return
        self._painted = (self._place, strength)
        beds = bare_rock(ctx, self._place) if self._place and strength else []
        self._painter.paint(beds, [strength] * len(beds))
