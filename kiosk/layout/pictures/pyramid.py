"""The geometry of a picture halved again and again, each level cut into tiles."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from kiosk.exhibit.frozen import frozen

# With a pixel of each neighbour on every side, so that seams vanish, a tile is 512 across.
LARGEST_TEXTURE = 2048
TILE = 510
GUTTER = 1
# A layer gives up a tenth of its width rather than be enlarged to nearly twice that.
_LAYER_SHRINK = 1.1

Region = tuple[float, float, float, float]
WHOLE: Region = (0, 0, 1, 1)


class Cell(NamedTuple):
    """The place of one tile."""

    level: int
    column: int
    row: int

    @property
    def parent(self) -> "Cell":
        return Cell(self.level + 1, self.column // 2, self.row // 2)

    def no_finer_than(self, level: int) -> "Cell":
        """Itself, or the tile of that level which holds it."""
        steps = max(0, level - self.level)
        return Cell(self.level + steps, self.column >> steps, self.row >> steps)


@frozen
class Pyramid:
    """Regions are left, top, right and bottom, as shares of the picture."""

    width: int
    height: int

    @cached_property
    def top(self) -> int:
        """The level that is a single tile."""
        return max(0, math.ceil(math.log2(max(self.width, self.height) / TILE)))

    def level_for(self, shown_width: float, stretch: float = 1) -> int:
        """The smallest level whose pixels are magnified by no more than `stretch`."""
        return min(self.top, max(0, math.floor(math.log2(self.width * stretch / max(shown_width, 1)))))

    def finest_for(self, layer_size: tuple[int, int]) -> int:
        """The finest level that a layer has. Finer ones would only hold its pixels enlarged."""
        return self.level_for(layer_size[0], _LAYER_SHRINK)

    def extent(self, level: int) -> tuple[float, float]:
        return self.width / 2**level, self.height / 2**level

    def cells(self, level: int, region: Region = WHOLE) -> Iterator[Cell]:
        width, height = self.extent(level)
        left, top, right, bottom = (min(1, max(0, edge)) for edge in region)
        for row in range(int(top * height / TILE), math.ceil(bottom * height / TILE)):
            for column in range(int(left * width / TILE), math.ceil(right * width / TILE)):
                yield Cell(level, column, row)

    def region(self, cell: Cell) -> Region:
        width, height = self.extent(cell.level)
        return (
            cell.column * TILE / width,
            cell.row * TILE / height,
            min(1, (cell.column + 1) * TILE / width),
            min(1, (cell.row + 1) * TILE / height),
        )

    def pixels(self, cell: Cell) -> tuple[int, int, int, int]:
        """The tile's box within its level, gutters included."""
        width, height = (math.ceil(length) for length in self.extent(cell.level))
        return (
            max(0, cell.column * TILE - GUTTER),
            max(0, cell.row * TILE - GUTTER),
            min(width, (cell.column + 1) * TILE + GUTTER),
            min(height, (cell.row + 1) * TILE + GUTTER),
        )

    def within(self, cell: Cell, region: Region) -> Region:
        """A region of the picture as shares of one tile."""
        width, height = self.extent(cell.level)
        left, top, right, bottom = self.pixels(cell)
        across = right - left
        down = bottom - top
        return (
            (region[0] * width - left) / across,
            (region[1] * height - top) / down,
            (region[2] * width - left) / across,
            (region[3] * height - top) / down,
        )
