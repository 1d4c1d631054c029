"""How the picture is turned, and where on it a touch lands. Points are shares of a side, from top left."""

from collections.abc import Sequence
from dataclasses import field
from typing import Annotated

import yaml

from kiosk.exhibit.frozen import frozen, frozen_kw_only
from kiosk.exhibit.yamlfile.files import Misread
from kiosk.exhibit.yamlfile.kinds import Flag, Number, Scalar
from kiosk.exhibit.yamlfile.reading import Kind, Reading

# A larger screen, such as a 4K one, is asked for a smaller mode.
MOST_PIXELS = 2560 * 1600

Point = tuple[float, float]
Matrix = tuple[float, ...]

UNCHANGED: Matrix = (1, 0, 0, 0, 1, 0)
_FLATTEST = 0.01


class Rotation(Scalar):
    def convert(self, written: str, reading: Reading) -> int:
        if written not in ("0", "90", "180", "270"):
            raise Misread(f'"{written}" is not a rotation. Write 0, 90, 180 or 270.')
        return int(written)


class Calibration(Kind):
    """The six numbers of a libinput calibration matrix."""

    def read(self, node: yaml.Node, path: str, reading: Reading) -> Matrix | None:
        if not isinstance(node, yaml.SequenceNode) or len(node.value) != len(UNCHANGED):
            reading.error(node, path, '"calibration" needs six numbers. Write them as [1, 0, 0, 0, 1, 0].')
            return None
        matrix = tuple(Number(-10, 10).read(item, path, reading) for item in node.value)
        if None in matrix:
            return None
        if _is_flat(matrix):
            reading.error(
                node, path, "These numbers put every touch on one line. Copy them from the touch test again."
            )
            return None
        return matrix


def _is_flat(matrix: Matrix) -> bool:
    return abs(matrix[0] * matrix[4] - matrix[1] * matrix[3]) < _FLATTEST


@frozen_kw_only
class Panel:
    """Brings the touch panel into line with the unturned screen, in the order of these fields."""

    swap_axes: Annotated[bool, Flag(), "whether across and down are exchanged"] = False
    flip_x: Annotated[bool, Flag(), "whether left and right are exchanged"] = False
    flip_y: Annotated[bool, Flag(), "whether top and bottom are exchanged"] = False
    calibration: Annotated[Matrix, Calibration(), "the six numbers that the touch test gives"] = UNCHANGED

    def on_screen(self, x: float, y: float) -> Point:
        if self.swap_axes:
            x, y = y, x
        if self.flip_x:
            x = 1 - x
        if self.flip_y:
            y = 1 - y
        return _apply(self.calibration, x, y)


def _apply(matrix: Matrix, x: float, y: float) -> Point:
    a, b, c, d, e, f = matrix
    return a * x + b * y + c, d * x + e * y + f


@frozen
class Orientation:
    # Degrees clockwise.
    rotation: int = 0
    panel: Panel = field(default_factory=Panel)

    def upright(self, size: tuple[int, int]) -> tuple[int, int]:
        return (size[1], size[0]) if self.rotation % 180 else size

    def touched(self, x: float, y: float) -> Point:
        """From what the panel reports to the upright picture."""
        x, y = self.panel.on_screen(x, y)
        return {0: (x, y), 90: (y, 1 - x), 180: (1 - x, 1 - y), 270: (1 - y, x)}[self.rotation]

    def on_screen(self, x: float, y: float) -> Point:
        """From the upright picture to the unturned screen."""
        return {0: (x, y), 90: (1 - y, x), 180: (1 - x, 1 - y), 270: (y, 1 - x)}[self.rotation]

    def calibration_from(self, aimed: Sequence[Point], landed: Sequence[Point]) -> Matrix | None:
        """The calibration that brings these touches of the upright picture nearest to their aims."""
        touched = [self.on_screen(*point) for point in landed]
        wanted = [self.on_screen(*point) for point in aimed]
        across = _fit(touched, [x for x, _ in wanted])
        down = _fit(touched, [y for _, y in wanted])
        if across is None or down is None:
            return None
        # The touches have already been through the present calibration.
        a, b, c, d, e, f = self.panel.calibration
        rows = ((p * a + q * d, p * b + q * e, p * c + q * f + r) for p, q, r in (across, down))
        matrix = tuple(round(number, 3) + 0.0 for row in rows for number in row)
        return None if _is_flat(matrix) or max(map(abs, matrix)) > 10 else matrix


def _fit(points: Sequence[Point], values: Sequence[float]) -> tuple[float, float, float] | None:
    """The least-squares p, q and r in value = p x + q y + r."""
    columns = ([x for x, _ in points], [y for _, y in points], values)
    means = [sum(column) / len(column) for column in columns]
    xs, ys, vs = ([number - mean for number in column] for column, mean in zip(columns, means, strict=True))
    xx, xy, yy, xv, yv = (
        sum(a * b for a, b in zip(first, second, strict=True))
        for first, second in ((xs, xs), (xs, ys), (ys, ys), (xs, vs), (ys, vs))
    )
    spread = xx * yy - xy * xy
    if spread < _FLATTEST**2:
        return None
    p = (xv * yy - yv * xy) / spread
    q = (yv * xx - xv * xy) / spread
    return p, q, means[2] - p * means[0] - q * means[1]
