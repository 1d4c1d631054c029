"""Clue markers and name tags, which follow the fossil as it moves."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from kiosk.exhibit.frozen import frozen
from kiosk.layout.buttons import tick
from kiosk.layout.camera import Camera
from kiosk.layout.context import TARGET, LayoutContext
from kiosk.layout.marks import Box, Mark, Piece, Rect, Ring, Stroke, Target, around, beside, spaced, stack
from kiosk.layout.palette import WHITE, colour_of
from kiosk.visit.blocks import Marker, NameTag
from kiosk.visit.page import Page

Circle = tuple[float, float, float]
_TURNS = [side * step * math.pi / 10 for step in range(11) for side in (1, -1)][1:-1]
_CLEAR = 6
_LARGEST_POINTER = 34


class Badge(NamedTuple):
    """A marker's disc or a name tag, which keeps its look wherever it is put."""

    marks: tuple[Mark, ...]
    x: int
    y: int


@frozen
class Placing:
    pointers: Sequence[Mark] = ()
    # Each keeps its place in the list, with None while it is out of sight.
    badges: Sequence[Badge | None] = ()

    @cached_property
    def marks(self) -> list[Mark]:
        moved = (
            mark.at(mark.rect.moved(x, y)) for marks, x, y in filter(None, self.badges) for mark in marks
        )
        return [*self.pointers, *moved]


class Pins:
    """Made once for a page; `place` is cheap enough to call on every frame."""

    def __init__(self, ctx: LayoutContext, page: Page, field: Rect) -> None:
        self._context = ctx
        self._field = field
        self._near = field.inset(-ctx.px(60))
        self._markers = page.all(Marker)
        self._discs = [tuple(self._disc(marker).placed()) for marker in self._markers]
        tags = [(tag, self._tag(tag)) for tag in page.all(NameTag)]
        self._tags = [(tag.at, piece.rect, tuple(piece.placed())) for tag, piece in tags]

    def place(self, camera: Camera) -> Placing:
        circles = [(*camera.point(marker.at), camera.length(marker.radius)) for marker in self._markers]
        taken: list[Rect] = []
        pointers: list[Mark] = []
        discs: list[Badge | None] = []
        for marker, circle, disc in zip(self._markers, circles, self._discs, strict=True):
            near = self._near.holds(*circle[:2])
            if marker.control is None or marker.sought:
                pointers += self._lone_ring(marker, circle)
            elif near and (spot := self._spot(self._leaning(marker, camera), circle, circles, taken)):
                taken.append(spot.inset(-self._context.px(_CLEAR)))
                pointers += self._pointer(circle, spot)
                discs.append(Badge(disc, round(spot.x), round(spot.y)))
            else:
                discs.append(None)
        return Placing(pointers, [*discs, *self._placed_tags(camera)])

    def _lone_ring(self, marker: Marker, circle: Circle) -> Iterator[Mark]:
        ctx = self._context
        x, y, radius = circle
        if not marker.hidden:
            yield Ring(around(x, y, radius), WHITE, ctx.px(6), ctx.px(2.5))
        if marker.control and self._near.holds(x, y):
            # A square as large as the ring, and never smaller than a finger, kept within the field.
            field = self._field
            side = min(max(2 * radius, ctx.px(TARGET)), field.width, field.height)
            square = around(x, y, side / 2).kept_in(field).moved(0, 0)
            yield Target(square, marker.control, int(side // 2), WHITE, spare=ctx.access.low_reach)

    def _leaning(self, marker: Marker, camera: Camera) -> tuple[float, float]:
        """The angle and distance from its ring that a marker prefers: by default, outwards and down."""
        spot = complex(*camera.point(marker.at))
        if marker.towards is None:
            return cmath.phase(spot - complex(*camera.point((50, 36)))), 0
        way = complex(*camera.point(marker.towards)) - spot
        return cmath.phase(way), abs(way)

    def _spot(
        self, leaning: tuple[float, float], own: Circle, circles: list[Circle], taken: list[Rect]
    ) -> Rect | None:
        """Beside the evidence, never on it."""
        x, y, radius = own
        ctx = self._context
        half = ctx.px(TARGET) / 2
        clear = ctx.px(_CLEAR)
        outward, distance = leaning
        wished = min(ctx.px(130), max(ctx.px(20), distance - radius - half))
        # A marker may hide part of another clue's ring only where it could otherwise not be shown at all.
        for avoided in (circles, [own]):
            for reach in (wished, ctx.px(80), ctx.px(150)):
                for turn in _TURNS:
                    away = radius + half + reach
                    centre = (x + away * math.cos(outward + turn), y + away * math.sin(outward + turn))
                    spot = around(*centre, half)
                    if (
                        self._field.contains(spot)
                        and not any(map(spot.overlaps, taken))
                        and all(math.dist(centre, other[:2]) > other[2] + half + clear for other in avoided)
                    ):
                        return spot
        return None

    def _pointer(self, circle: Circle, spot: Rect) -> Iterator[Mark]:
        """Whole rings would cross each other all over the fossil, so a small one marks the middle."""
        ctx = self._context
        x, y, radius = circle
        radius = min(radius, ctx.px(_LARGEST_POINTER))
        share = radius / math.dist((x, y), spot.centre)
        start = (x + (spot.centre[0] - x) * share, y + (spot.centre[1] - y) * share)
        leader = Rect(*start, spot.centre[0] - start[0], spot.centre[1] - start[1])
        yield Stroke(leader, WHITE, ctx.px(4), ctx.px(2.5))
        yield Ring(around(x, y, radius), WHITE, ctx.px(4), ctx.px(2.5))

    def _disc(self, marker: Marker) -> Piece:
        if marker.control is None or marker.sought:
            return Piece(0, 0)
        ctx = self._context
        colours = ctx.colours
        side = ctx.px(TARGET)
        fill = colours.ground
        ink = colours.ink
        disc = ctx.badge(ctx.text(marker.control.short or "", "number", side, ink), side, fill, ink)
        # In low reach the dock holds the marker's listed place.
        disc.marks.append(Target(disc.rect, marker.control, side // 2, ink, spare=ctx.access.low_reach))
        # A large number fills its disc, so the tick stands further out.
        out = ctx.px(14) * ctx.large
        return disc.add(tick(ctx), side - ctx.px(32) + out, -ctx.px(6) - out) if marker.answered else disc

    def _tag(self, tag: NameTag) -> Piece:
        ctx = self._context
        side = self._context.grown(26)
        swatch = Piece(side, side)
        swatch.marks.append(Box(swatch.rect, colour_of(tag.colour), side // 2))
        width = self._field.width - ctx.px(110)
        words = stack(
            [
                ctx.text(tag.name, "name" if tag.text or not ctx.large else "button", width),
                spaced(ctx.text(tag.text, "note", width), 0),
            ]
        )
        return ctx.backed(beside([words, swatch] if ctx.right_to_left else [swatch, words], ctx.px(16)))

    def _placed_tags(self, camera: Camera) -> Iterator[Badge]:
        """Each touches its spot from the side away from the fossil's middle, where it hides least."""
        field = self._field
        taken: list[Rect] = []
        for at, (_, _, width, height), marks in self._tags:
            x, y = camera.point(at)
            away = complex(x, y) - complex(*camera.point((at[0], 50)))
            away /= abs(away) or 1
            x += (away.real - 1) * width / 2
            y += (away.imag - 1) * height / 2
            rect = Rect(x, y, width, height).kept_in(field)
            for other in taken:
                if rect.overlaps(other):
                    below = other.bottom + height < field.bottom
                    rect = rect._replace(y=other.bottom + 4 if below else other.y - height - 4)
            taken.append(rect)
            yield Badge(marks, round(rect.x), round(rect.y))
