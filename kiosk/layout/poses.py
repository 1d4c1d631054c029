"""Moving whole parts of a sheet, such as the earth that buries the animals, without laying it out again."""

from typing import NamedTuple

from kiosk.layout.marks import Rect


class Placement(NamedTuple):
    """A turn and a scale, held as one complex factor, and then a shift."""

    factor: complex = 1
    shift: complex = 0

    def __call__(self, x: float, y: float) -> tuple[float, float]:
        point = complex(x, y) * self.factor + self.shift
        return point.real, point.imag


def onto(rect: Rect, other: Rect, turned: bool = False) -> Placement:
    """Carries a rect to the centre and width of another. If `turned`, it is stood on end, clockwise."""
    factor: complex = other.width / rect.width
    if turned:
        factor = 1j * other.height / rect.width
    return Placement(factor, complex(*other.centre) - complex(*rect.centre) * factor)
