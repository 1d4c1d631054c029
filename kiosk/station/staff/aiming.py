"""Four crosses to touch, which show how far out the panel is and how to correct it."""

import math
from collections.abc import Callable

from kiosk.exhibit.frozen import frozen
from kiosk.screen.input.orientation import Matrix
from kiosk.screen.input.signals import Touch
from kiosk.station.staff.blocks import Cross
from kiosk.station.staff.context import StaffContext
from kiosk.station.staff.task import Task
from kiosk.station.staff.words import language, say
from kiosk.visit.blocks import Passage
from kiosk.visit.page import Page

CROSSES = ((0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85))
# Shares of the screen's shorter side: a fingertip's own error, and the most that a calibration may leave.
_ACCURATE = 0.025
_CONSISTENT = 0.05


@frozen
class Aim:
    """The worst miss in pixels. Touches that fit no pattern are not accurate, and have no correction."""

    worst: int
    accurate: bool
    correction: Matrix | None = None


class Aiming(Task):
    """It has no buttons, since a badly mapped touch might land on one. A key ends it with no result."""

    patience = 30

    def __init__(self, staff: StaffContext, then: Callable[[Aim | None], Task], again: bool = False) -> None:
        super().__init__(staff)
        self._then = then
        self._again = again
        self._landed: list[tuple[float, float]] = []

    def page(self, now: float) -> Page:
        number = len(self._landed)
        passages = [Passage(say("touch_aiming", number=number + 1, count=len(CROSSES)))]
        if self._again:
            passages.append(Passage(say("touch_muddled"), "hint"))
        blocks = (*passages, Cross(CROSSES[number]))
        return Page(name="staff-aim", step=str(number), language=language(), blocks=blocks)

    def take_key(self, scancode: int, now: float) -> Task:
        return self._then(None)

    def touch(self, touch: Touch) -> Task:
        width, height = self.staff.size
        if touch.phase == "down":
            self._landed.append((touch.x / width, touch.y / height))
        if len(self._landed) == len(CROSSES):
            return self._then(self._result())
        return self

    def _result(self) -> Aim:
        (width, height) = self.staff.size
        landed = self._landed
        misses = zip(CROSSES, landed, strict=True)
        worst = round(max(math.hypot((x - u) * width, (y - v) * height) for (x, y), (u, v) in misses))
        if worst <= _ACCURATE * min(width, height):
            return Aim(worst, True)
        # However a panel is stretched, turned or mirrored, the diagonals of the four still bisect each other.
        skew = math.hypot(*(a + c - b - d for a, b, c, d in zip(*landed, strict=True))) / 4
        matrix = self.staff.orientation.calibration_from(CROSSES, landed)
        return Aim(worst, False, None if skew > _CONSISTENT else matrix)
