"""Draws marks with a pool of meshes that is reused from page to page."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from kivy.graphics import Color, InstructionGroup, Mesh
from kivy.graphics.texture import Texture
from PIL import ImageOps

from kiosk.layout.lettering.typesetter import Typesetter
from kiosk.layout.marks import Box, Colour, Icon, Lettering, Mark, Photo, Rect, Ring, Shade, Stroke
from kiosk.layout.pictures.icons import draw_icon
from kiosk.layout.pictures.shapes import disc, ramp
from kiosk.layout.pictures.worker import Pixels
from kiosk.layout.poses import Placement
from kiosk.screen.ui.textures import Sprite, Textures, upload

_RING_SEGMENTS = 48
_CIRCLE = [
    (math.cos(math.tau * step / _RING_SEGMENTS), math.sin(math.tau * step / _RING_SEGMENTS))
    for step in range(_RING_SEGMENTS + 1)
]


class Shape(NamedTuple):
    texture: Texture | None
    vertices: list[float]
    indices: list[int]
    colour: Colour


@cache
def _grid(columns: int, rows: int, hollow: bool = False) -> list[int]:
    """Triangles over vertices given row by row."""
    corners = (
        row * columns + column
        for row in range(rows - 1)
        for column in range(columns - 1)
        if not (hollow and row == column == 1)
    )
    return [corner + step for corner in corners for step in (0, 1, columns, 1, columns + 1, columns)]


def _quad(x: float, y: float, width: float, height: float) -> list[float]:
    return [x, y, 0, 0, x + width, y, 1, 0, x, y + height, 0, 1, x + width, y + height, 1, 1]


def _placed(shape: Shape, placement: Placement) -> Shape:
    vertices = list(shape.vertices)
    for start in range(0, len(vertices), 4):
        vertices[start : start + 2] = placement(*vertices[start : start + 2])
    return shape._replace(vertices=vertices)


class Painter:
    """One layer of marks."""

    def __init__(self, textures: Textures, typesetter: Typesetter) -> None:
        self.group = InstructionGroup(nocompiler=True)
        self._textures = textures
        self._typesetter = typesetter
        self._slots: list[tuple[Color, Mesh]] = []
        self._drawn: list[Shape | None] = []
        self._profiles: dict[tuple[float, int], Texture] = {}
        self._shapes: dict[int, tuple[Mark, list[Shape]]] = {}

    def paint(
        self,
        marks: Sequence[Mark],
        alphas: Sequence[float] | None = None,
        placements: Mapping[str, Placement] | None = None,
    ) -> None:
        known = self._shapes
        self._shapes = {}
        used = 0
        for index, mark in enumerate(marks):
            alpha = alphas[index] if alphas else 1
            # What has not begun to fade in is made on the next frame, which shares out a page's cost.
            if alpha <= 0:
                continue
            # By identity, since hashing a mark costs as much as drawing it. Holding it keeps the id its own.
            _, shapes = known.get(id(mark)) or (mark, list(self._shape(mark)))
            if shapes:
                self._shapes[id(mark)] = (mark, shapes)
            if placements and (placement := placements.get(mark.part)):
                shapes = [_placed(shape, placement) for shape in shapes]
            for shape in shapes:
                self._fill(used, shape, alpha)
                used += 1
        for index in range(used, len(self._slots)):
            if self._drawn[index] is not None:
                self._drawn[index] = None
                mesh = self._slots[index][1]
                mesh.indices = []
                mesh.texture = None

    def _fill(self, index: int, shape: Shape, alpha: float) -> None:
        if index == len(self._slots):
            self._slots.append((Color(), Mesh(mode="triangles")))
            self._drawn.append(None)
            for instruction in self._slots[index]:
                self.group.add(instruction)
        colour, mesh = self._slots[index]
        rgba = [*shape.colour[:3], shape.colour[3] * alpha]
        if colour.rgba != rgba:
            colour.rgba = rgba
        before = self._drawn[index]
        if before is not shape:
            self._drawn[index] = shape
            mesh.vertices = shape.vertices
            if before is None or before.texture is not shape.texture:
                mesh.texture = shape.texture
            if before is None or before.indices is not shape.indices:
                mesh.indices = shape.indices

    def _shape(self, mark: Mark) -> Iterator[Shape]:
        textures = self._textures
        rect = mark.rect
        match mark:
            case Box():
                yield self._box(mark)
            case Shade():
                texture = textures.mask(Shade, ramp)[0].texture
                yield Shape(texture, _quad(*rect), _grid(2, 2), mark.colour)
            case Lettering(paragraph=paragraph, line=line):
                sprite = textures.mask((paragraph, line), lambda: self._typesetter.draw(paragraph, line))
                yield from _patches(sprite, rect, mark.colour)
            case Icon(name=name, weight=weight):
                sprite = textures.mask(
                    (name, rect.width, weight), lambda: draw_icon(name, int(rect.width), weight)
                )
                yield from _patches(sprite, rect, mark.colour)
            case Photo():
                yield from _patches(textures.picture(mark.job) or (), rect, mark.colour)
            case Ring():
                texture, reach = self._profile(mark.line, mark.halo)
                (x, y) = rect.centre
                vertices = list[float]()
                for v, radius in ((0, rect.width / 2 - reach), (1, rect.width / 2 + reach)):
                    for cos, sin in _CIRCLE:
                        vertices += (x + radius * cos, y + radius * sin, 0.5, v)
                yield Shape(texture, vertices, _grid(len(_CIRCLE), 2), mark.colour)
            case Stroke():
                texture, reach = self._profile(mark.line, mark.halo)
                scale = reach / (math.hypot(rect.width, rect.height) or 1)
                vertices = []
                for v, side in ((0, -scale), (1, scale)):
                    for x, y in ((rect.x, rect.y), (rect.right, rect.bottom)):
                        vertices += (x - rect.height * side, y + rect.width * side, 0.5, v)
                yield Shape(texture, vertices, _grid(2, 2), mark.colour)

    def _box(self, box: Box) -> Shape:
        rect = box.rect
        radius = int(min(box.radius, rect.width // 2, rect.height // 2))
        if radius < 1:
            return Shape(None, _quad(*rect), _grid(2, 2), box.colour)
        # With a clear pixel all round, the edge stays smooth when it is scaled.
        mask = self._textures.mask((radius, box.line), lambda: ImageOps.expand(disc(radius, box.line), 1))
        texture = mask[0].texture
        across = (rect.x - 1, rect.x + radius, rect.right - radius, rect.right + 1)
        down = (rect.y - 1, rect.y + radius, rect.bottom - radius, rect.bottom + 1)
        stops = (0, 0.5, 0.5, 1)
        vertices = [
            number
            for y, v in zip(down, stops, strict=True)
            for x, u in zip(across, stops, strict=True)
            for number in (x, y, u, v)
        ]
        return Shape(texture, vertices, _grid(4, 4, hollow=bool(box.line)), box.colour)

    def _profile(self, line: float, halo: int) -> tuple[Texture, float]:
        """A line's cross-section with a clear pixel each side, and how far it reaches from its middle."""
        if (line, halo) not in self._profiles:
            if halo:
                dark = b"\0\0\0\xc8" * halo
                before = b"\0\0\0\0" + dark
                after = dark + b"\0\0\0\0"
            else:
                before = after = b"\xff\xff\xff\0"
            rgba = before + b"\xff" * 4 * max(1, round(line)) + after
            self._profiles[line, halo] = upload(Pixels(0, 0, 1, len(rgba) // 4, rgba)).texture
        texture = self._profiles[line, halo]
        return texture, texture.height / 2


def _patches(sprite: Sprite, rect: Rect, colour: Colour) -> Iterator[Shape]:
    for x, y, texture, _ in sprite:
        yield Shape(texture, _quad(rect.x + x, rect.y + y, *texture.size), _grid(2, 2), colour)
