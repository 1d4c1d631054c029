"""Turns a layer into triangles, once; everything that moves them afterwards is a shader's work."""

import math
import random
from array import array
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kiosk.layout.animation.model import LIFE_SPREAD, Animation, Cutouts, Layer, Numbers, Part, Particles
from kiosk.layout.pictures.planes import CLEAR, SOLID, Coverage

VERTEX_SIZE = 12
# A part with no skin is cut into cells of at least this many pixels, to find its clear and solid places.
_SMALLEST_CELL = 96
_MOST_CELLS_A_LAYER = 256

Skin = Sequence[Sequence[Sequence[int] | None]]


@dataclass(slots=True)
class Triangles:
    """A vertex is x, y, u, v and eight more numbers.

    Of a cut-out: three joints, its order, the joints' three weights, 0. The higher order is in front.
    Of a particle, whose x and y are a corner of its unit shape: its first position and its velocity, then
    its time of birth, life, first angle and spin.
    """

    # Kivy uses these arrays as they are. Lists would take eight times the memory, and milliseconds to free.
    vertices: "array[float]" = field(default_factory=lambda: array("f"))
    # All of the triangles, and the same divided into those that hide what is behind them and the rest.
    indices: "array[int]" = field(default_factory=lambda: array("H"))
    solid: "array[int]" = field(default_factory=lambda: array("H"))
    soft: "array[int]" = field(default_factory=lambda: array("H"))
    # Every vertex has a lower order than this.
    orders: int = 0


def meshes_of(animation: Animation, coverages: Mapping[Path, Coverage]) -> list[Triangles]:
    """A picture with no coverage is taken to be neither clear nor solid anywhere."""
    meshes = []
    for index, layer in enumerate(animation.layers):
        triangles = Triangles()
        coverage = coverages.get(layer.picture)
        if isinstance(layer.content, Cutouts):
            _Cutter(triangles, animation, layer, coverage).add_parts()
        else:
            _add_particles(triangles, layer, coverage, random.Random(index))
        meshes.append(triangles)
    return meshes


def _texture_box(box: Numbers, picture_size: Numbers) -> Numbers:
    return [side / picture_size[index % 2] for index, side in enumerate(box)]


class _Cutter:
    """Adds one layer's parts, without their clear cells."""

    def __init__(
        self, triangles: Triangles, animation: Animation, layer: Layer, coverage: Coverage | None
    ) -> None:
        assert isinstance(layer.content, Cutouts)
        self._triangles = triangles
        self._cutouts = layer.content
        self._picture_size = layer.picture_size
        self._coverage = coverage
        self._scrolls = any(pixels for _, pixels in layer.content.scroll.keys)
        self._ripples = any(key[1] for key in layer.content.ripple.keys)
        joints = animation.puppets[layer.content.puppet] if layer.content.puppet is not None else ()
        self._fading_joints = {
            index for index, joint in enumerate(joints) if min(key[1] for key in joint.opacity.keys) < 1
        }
        self._fading_vertices: set[int] = set()

    def add_parts(self) -> None:
        for part in self._cutouts.parts:
            self._add_part(part)

    def _add_part(self, part: Part) -> None:
        triangles = self._triangles
        skin = self._skin(part)
        u, v, u_span, v_span = _texture_box(part.box, self._picture_size)
        left, top, width, height = part.place
        above: list[int | None] = []
        for row, points in enumerate(skin):
            down = row / (len(skin) - 1)
            here: list[int | None] = []
            for column, point in enumerate(points):
                if point is None:
                    here.append(None)
                    continue
                vertex = len(triangles.vertices) // VERTEX_SIZE
                here.append(vertex)
                if not self._fading_joints.isdisjoint(point[::2]):
                    self._fading_vertices.add(vertex)
                along = column / (len(points) - 1)
                j1, w1, j2, w2, j3, w3 = (*point, 0, 0, 0, 0)[:6]
                total = w1 + w2 + w3
                order = triangles.orders + row + along
                triangles.vertices.extend(
                    (left + width * along, top + height * down, u + u_span * along, v + v_span * down)
                )
                triangles.vertices.extend((j1, j2, j3, order, w1 / total, w2 / total, w3 / total, 0))
            for a, b, c, d in zip(above, above[1:], here[1:], here, strict=False):
                if a is not None and b is not None and c is not None and d is not None:
                    self._add_cell((a, b, c, a, c, d))
            above = here
        triangles.orders += len(skin) + 1

    def _skin(self, part: Part) -> Skin:
        """A finer grid, where that moves no pixel."""
        point = part.skin[0][0]
        is_rigid = [list(row) for row in part.skin[:3]] == [[point, point], [point, point]]
        if not is_rigid or self._ripples or self._coverage is None:
            return part.skin
        most = math.isqrt(_MOST_CELLS_A_LAYER // len(self._cutouts.parts))
        columns, rows = (min(most, max(1, int(side / _SMALLEST_CELL))) for side in part.box[2:])
        return [[point] * (columns + 1)] * (rows + 1)

    def _add_cell(self, corners: tuple[int, ...]) -> None:
        triangles = self._triangles
        least = CLEAR
        most = SOLID
        if self._coverage:
            first = corners[0] * VERTEX_SIZE
            last = corners[2] * VERTEX_SIZE
            left, top = triangles.vertices[first + 2 : first + 4]
            right, bottom = triangles.vertices[last + 2 : last + 4]
            if self._scrolls:
                left = 0
                right = 1
            least, most = self._coverage.range_within(left, top, right, bottom)
        if most == CLEAR:
            return
        triangles.indices.extend(corners)
        if least == SOLID and self._fading_vertices.isdisjoint(corners):
            triangles.solid.extend(corners)
        else:
            triangles.soft.extend(corners)


def _add_particles(
    triangles: Triangles, layer: Layer, coverage: Coverage | None, chance: random.Random
) -> None:
    particles = layer.content
    assert isinstance(particles, Particles)
    u, v, u_span, v_span = _texture_box(particles.box, layer.picture_size)
    box = (u, v, u + u_span, v + v_span)
    left, top, right, bottom = coverage.trimmed(*box) if coverage else box
    aspect = particles.box[3] / particles.box[2]
    first, last = particles.during

    def near(middle: Numbers, reach: Numbers) -> list[float]:
        return [middle[axis] + reach[axis] * chance.uniform(-1, 1) for axis in (0, 1)]

    for index in range(particles.count):
        birth = first + (last - first) * (index + chance.random()) / particles.count
        position = near(particles.source.at(birth), particles.spread)
        velocity = near(particles.velocity, particles.scatter)
        life = particles.life * (1 + LIFE_SPREAD * chance.uniform(-1, 1))
        angle = chance.uniform(0, math.tau) if particles.spin else 0.0
        spin = math.radians(particles.spin) * chance.uniform(-1, 1)
        flight = (*position, *velocity, birth, life, angle, spin)
        scale = chance.uniform(0.6, 1.4)
        for texel in ((left, top), (right, top), (right, bottom), (left, bottom)):
            along = (texel[0] - u) / u_span
            down = (texel[1] - v) / v_span
            corner = ((along - 0.5) * scale, (down - 0.5) * scale * aspect)
            triangles.vertices.extend((*corner, *texel, *flight))
        triangles.indices.extend(index * 4 + corner for corner in (0, 1, 2, 0, 2, 3))
    triangles.soft = triangles.indices
    triangles.orders = 1
