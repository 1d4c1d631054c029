"""Draws today's Earth as a lit globe, with a place at its middle and north at the top.

A kiosk has no NumPy, so Pillow warps the world picture in squares, which are smaller where it bends more.
"""

import math
from collections.abc import Iterator

from PIL import Image, ImageChops

from kiosk.exhibit.place import WORLD, Place
from kiosk.layout.pictures.colour import Box
from kiosk.layout.pictures.sediment import clamp, field

# The land is drawn large and then reduced, or it would sparkle towards the rim.
_RADIUS = 960
_LARGEST_SQUARE = 48
_SMALLEST_SQUARE = 3
# How far a square's middle may be from its true place, in pixels of the world picture seen face on.
_TOLERANCE = 0.6
_AIR = (128, 166, 196)

Spot = tuple[float, float]


def make_globe(place: Place, side: int) -> Image.Image:
    return _lit(_projected(place).resize((side, side), Image.Resampling.HAMMING))


def _turned_world(longitude: float) -> Image.Image:
    with Image.open(WORLD) as world:
        return ImageChops.offset(world, -round(longitude / 360 * world.width), 0)


def _projected(place: Place) -> Image.Image:
    # With the place's meridian in the middle, the picture's two ends meet on the globe's centre line.
    # No square crosses that line, and the western half mirrors the eastern.
    world = _turned_world(place.longitude)
    half = _EasternHalf(place.latitude, world.size)
    mesh = []
    for (left, top, right, bottom), corners in half.squares():
        mirrored = [(world.width - x, y) for x, y in reversed(corners)]
        for start, end, spots in ((left, right, corners), (-right, -left, mirrored)):
            box = (_RADIUS + start, _RADIUS + top, _RADIUS + end, _RADIUS + bottom)
            mesh.append((box, [length for spot in spots for length in spot]))
    size = (2 * _RADIUS, 2 * _RADIUS)
    return world.transform(size, Image.Transform.MESH, mesh, Image.Resampling.BILINEAR)


class _EasternHalf:
    """Its pixels are counted from the middle of the globe, right and down."""

    def __init__(self, latitude: float, world_size: tuple[int, int]) -> None:
        self._sine = math.sin(math.radians(latitude))
        self._cosine = math.cos(math.radians(latitude))
        self._width, self._height = world_size

    def squares(self) -> Iterator[tuple[Box, list[Spot]]]:
        """Each with its corners in the world picture, anticlockwise from the top left."""
        for top in range(-_RADIUS, _RADIUS, _LARGEST_SQUARE):
            for left in range(0, _RADIUS, _LARGEST_SQUARE):
                yield from self._divided(left, top, _LARGEST_SQUARE)

    def _divided(self, left: int, top: int, side: int) -> Iterator[tuple[Box, list[Spot]]]:
        right = left + side
        bottom = top + side
        nearest = math.hypot(left, min(abs(top), abs(bottom)))
        if nearest > _RADIUS + _SMALLEST_SQUARE:
            return
        # Towards the rim the ground is seen aslant, and a slip shows less.
        facing = math.sqrt(max(0, 1 - (nearest / _RADIUS) ** 2))
        corners = [self._spot(x, y) for x, y in ((left, top), (left, bottom), (right, bottom), (right, top))]
        if side == _SMALLEST_SQUARE or self._slip(left, top, side, corners) * facing <= _TOLERANCE:
            yield (left, top, right, bottom), corners
            return
        half = side // 2
        for y in (top, top + half):
            for x in (left, left + half):
                yield from self._divided(x, y, half)

    def _slip(self, left: int, top: int, side: int, corners: list[Spot]) -> float:
        # Round a pole the bends cancel out at a square's middle, so two of its edges are tried as well.
        half = side / 2
        top_left, bottom_left, bottom_right, top_right = corners
        left_edge = _halfway(top_left, bottom_left)
        top_edge = _halfway(top_left, top_right)
        middle = _halfway(left_edge, _halfway(top_right, bottom_right))
        return max(
            math.dist(middle, self._spot(left + half, top + half)),
            math.dist(left_edge, self._spot(left, top + half)),
            math.dist(top_edge, self._spot(left + half, top)),
        )

    def _spot(self, x: float, y: float) -> Spot:
        reach = max(_RADIUS, math.hypot(x, y))
        east = x / reach
        north = -y / reach
        facing = math.sqrt(max(0, 1 - east**2 - north**2))
        latitude = math.asin(max(-1, min(1, north * self._cosine + facing * self._sine)))
        longitude = math.atan2(east, facing * self._cosine - north * self._sine)
        # Pillow paints black for a spot on the picture's very edge.
        across = min(self._width - 0.01, (0.5 + longitude / math.tau) * self._width)
        down = min(self._height - 0.01, (0.5 - latitude / math.pi) * self._height)
        return across, down


def _halfway(one: Spot, other: Spot) -> Spot:
    return (one[0] + other[0]) / 2, (one[1] + other[1]) / 2


def _lit(ground: Image.Image) -> Image.Image:
    """The sun stands at the upper left, and the air shows blue at the rim."""
    side = ground.width
    row = Image.new("F", (side, 1))
    row.putdata([(2 * column + 1) / side - 1 for column in range(side)])
    east = row.resize(ground.size, Image.Resampling.NEAREST)
    north = east.transpose(Image.Transpose.ROTATE_90)
    within = field(lambda x, y: clamp(1 - x * x - y * y), east, north)
    facing = field(lambda square: square**0.5, within)
    sun = field(lambda x, y, z: clamp((y - x) * 0.42 + z * 0.8), east, north, facing)
    haze = field(
        lambda x, y, z, light: clamp((1 - z) ** 3.2 * ((y - x) * 0.3 + 0.5) + light**14 * 0.07),
        *(east, north, facing, sun),
    )
    gain = field(lambda light, air: (light * 0.68 + 0.38) * (1 - air), sun, haze)
    bands = [
        field(lambda level, by, air, tint=tint: level * by + air * tint + 0.5, band, gain, haze).convert("L")
        for band, tint in zip(ground.split(), _AIR, strict=True)
    ]
    outline = field(lambda square: clamp(square * (side / 4)) * 255, within).convert("L")
    return Image.merge("RGBA", (*bands, outline))
