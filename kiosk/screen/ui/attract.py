"""What moves behind the attract page's words: the living animals, their burial, and the drifting fossil."""

from kivy.graphics import InstructionGroup

from kiosk.layout.burial import Burial
from kiosk.layout.camera import ease
from kiosk.layout.context import LayoutContext
from kiosk.layout.lettering.typesetter import Typesetter
from kiosk.layout.marks import Rect
from kiosk.layout.pictures.jobs import Job
from kiosk.screen.ui.fossil import FossilView
from kiosk.screen.ui.painter import Painter
from kiosk.screen.ui.textures import Textures
from kiosk.visit.blocks import Backdrop
from kiosk.visit.names import PageName
from kiosk.visit.page import Page
from kiosk.visit.visit import ATTRACT_TURN_SECONDS

_FADE_SECONDS = 0.7


class AttractView:
    """Draws the living animals itself, and steers the fossil's view."""

    def __init__(self, textures: Textures, typesetter: Typesetter, fossil: FossilView) -> None:
        self._textures = textures
        self._fossil = fossil
        self._painter = Painter(textures, typesetter)
        self.group: InstructionGroup = self._painter.group
        self._burial: Burial | None = None

    @property
    def wanted(self) -> list[Job]:
        return list(self._burial.wanted) if self._burial else []

    @property
    def awaited(self) -> Rect | None:
        """Where the living animals will be, until their picture has come."""
        if self._burial and self._textures.picture(self._burial.wanted[0]) is None:
            return self._burial.stage
        return None

    def show(self, ctx: LayoutContext, page: Page, stage: Rect | None, is_new: bool) -> None:
        backdrops = page.all(Backdrop)
        if not (backdrops and stage):
            self.clear()
        elif is_new or self._burial is None or self._burial.stage != stage:
            self.clear()
            self._burial = Burial(ctx, backdrops[0], stage)

    def clear(self) -> None:
        self._burial = None
        self._painter.paint([])

    def step(self, page: Page, seconds: float, now: float, unattended: bool) -> None:
        """`seconds` is the time since the page arrived."""
        moving = bool(self._fossil.pace) and unattended
        if self._burial and not self.awaited:
            marks, places = self._burial.at(seconds, moving)
            self._painter.paint(marks, placements=places)
        if page.name == PageName.ATTRACT and self._fossil.view:
            share = min(1, seconds / ATTRACT_TURN_SECONDS) if self._fossil.pace else 0.5
            self._fossil.drift(int(page.step), share, now)
            if moving and seconds < ATTRACT_TURN_SECONDS + 0.2:
                self._fossil.opacity = ease((ATTRACT_TURN_SECONDS - seconds) / _FADE_SECONDS)
