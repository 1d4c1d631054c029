"""What can be drawn, and the pieces that layouts assemble it in. Lengths are pixels."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self, TypeVar

from kiosk.exhibit.frozen import frozen
from kiosk.layout.lettering.typesetter import Paragraph
from kiosk.layout.pictures.jobs import CropJob, EarthJob
from kiosk.visit.blocks import Control

Colour = tuple[float, float, float, float]
Align = Literal["start", "centre", "end"]
Item = TypeVar("Item")
_SHARE = {"start": 0, "centre": 0.5, "end": 1}


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def inset(self, across: float, down: float | None = None) -> "Rect":
        down = across if down is None else down
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Rect":
        """Lands on whole pixels, which keeps text and edges crisp."""
        return Rect(round(self.x + across), round(self.y + down), round(self.width), round(self.height))

    def within(self, other: "Rect") -> "Rect":
        """The part of it that lies in the other."""
        x = max(self.x, other.x)
        y = max(self.y, other.y)
        return Rect(x, y, min(self.right, other.right) - x, min(self.bottom, other.bottom) - y)

    def aligned(self, width: float, height: float, across: Align, down: Align) -> "Rect":
        """Where something of this size goes in it."""
        x = self.x + (self.width - width) * _SHARE[across]
        y = self.y + (self.height - height) * _SHARE[down]
        return Rect(x, y, width, height)

    def kept_in(self, other: "Rect") -> "Rect":
        """Moved as little as will bring it inside the other."""
        x = min(other.right - self.width, max(other.x, self.x))
        y = min(other.bottom - self.height, max(other.y, self.y))
        return self._replace(x=x, y=y)

    def mirrored(self, width: float) -> "Rect":
        return self._replace(x=width - self.right)

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def contains(self, other: "Rect") -> bool:
        return (
            self.x <= other.x
            and self.y <= other.y
            and other.right <= self.right
            and other.bottom <= self.bottom
        )

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )


def around(x: float, y: float, radius: float) -> Rect:
    return Rect(x - radius, y - radius, 2 * radius, 2 * radius)


@frozen
class Mark:
    """One thing drawn. Marks of one `part` move together."""

    rect: Rect
    part: str = field(default="", kw_only=True)

    def at(self, rect: Rect, part: str = "") -> Self:
        """A copy somewhere else. This is the commonest call in layout, and `replace` is five times slower."""
        moved = object.__new__(type(self))
        moved.__dict__.update(self.__dict__, rect=rect, part=part or self.part)
        return moved

    def mirrored(self, width: float) -> Self:
        return self.at(self.rect.mirrored(width))


@frozen
class Box(Mark):
    """Filled, or an outline `line` thick."""

    colour: Colour
    radius: int = 0
    line: int = 0


@frozen
class Shade(Mark):
    """Clear at the rect's first edge, and of full colour at its opposite one. Its height may be negative."""

    colour: Colour


@frozen
class Lettering(Mark):
    colour: Colour
    paragraph: Paragraph
    line: int


@frozen
class Icon(Mark):
    colour: Colour
    name: str
    weight: float = 1.7


@frozen
class Photo(Mark):
    job: CropJob | EarthJob
    colour: Colour = (1, 1, 1, 1)
    credit: str = ""


@frozen
class Ring(Mark):
    """A circle of any size. A dark `halo` each side lets it show on any picture."""

    colour: Colour
    line: float
    halo: int = 0


@frozen
class Stroke(Mark):
    """A line from the rect's corner to its opposite one. Its width and height may be negative."""

    colour: Colour
    line: float
    halo: int = 0

    def mirrored(self, width: float) -> Self:
        return self.at(self.rect._replace(x=width - self.rect.x, width=-self.rect.width))


@frozen
class Target(Mark):
    """Where a control is pressed. `colour` shows the press."""

    control: Control
    radius: int
    colour: Colour
    # A stand-in lower down is the control's listed place; this one merely still works.
    spare: bool = False


@dataclass
class Piece:
    """Marks with a size, not yet given a place. `gap` is the space it wants above it."""

    width: float
    height: float
    marks: list[Mark] = field(default_factory=list)
    gap: float = 0
    # Keeps a heading from being left alone at the foot of a leaf.
    leads: bool = False
    split_word: bool = False
    part: str = ""
    _children: list[tuple[float, float, "Piece"]] = field(default_factory=list)

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    def fits(self, height: float) -> bool:
        """It is no taller than this, and no word of it had to be split."""
        return self.height <= height and not self.split_word

    def add(self, piece: "Piece", x: float = 0, y: float = 0) -> "Piece":
        self._children.append((x, y, piece))
        self.split_word |= piece.split_word
        return self

    def put(self, piece: "Piece", area: Rect, across: Align = "start", down: Align = "start") -> "Piece":
        place = area.aligned(piece.width, piece.height, across, down)
        return self.add(piece, place.x, place.y)

    def placed(self, x: float = 0, y: float = 0, part: str = "") -> Iterator[Mark]:
        part = self.part or part
        for mark in self.marks:
            yield mark.at(mark.rect.moved(x, y), part)
        for across, down, child in self._children:
            yield from child.placed(x + across, y + down, part)


def stack(pieces: Iterable[Piece], align: Align = "start", width: float | None = None) -> Piece:
    pieces = list(pieces)
    whole = Piece(max((piece.width for piece in pieces), default=0) if width is None else width, 0)
    for index, piece in enumerate(pieces):
        whole.height += piece.gap if index else 0
        whole.add(piece, (whole.width - piece.width) * _SHARE[align], whole.height)
        whole.height += piece.height
    whole.gap = pieces[0].gap if pieces else 0
    return whole


def beside(pieces: Iterable[Piece], gap: float, align: Align = "centre") -> Piece:
    pieces = list(pieces)
    whole = Piece(0, max((piece.height for piece in pieces), default=0))
    for index, piece in enumerate(pieces):
        whole.width += gap if index else 0
        whole.add(piece, whole.width, (whole.height - piece.height) * _SHARE[align])
        whole.width += piece.width
    return whole


def wrap(pieces: Iterable[Piece], width: float, gap: float) -> list[Piece]:
    """Rows of as many pieces as fit."""
    rows: list[list[Piece]] = []
    for piece in pieces:
        if not rows or sum(earlier.width + gap for earlier in rows[-1]) + piece.width > width + 0.5:
            rows.append([])
        rows[-1].append(piece)
    return [spaced(beside(row, gap), gap) for row in rows]


def in_tiers(items: Sequence[Item], columns: int) -> list[Sequence[Item]]:
    return [items[start : start + columns] for start in range(0, len(items), columns)]


def tier_height(count: int, columns: int, height: float, gap: float) -> float:
    """The height that each row of a grid can have."""
    tiers = math.ceil(count / columns)
    return (height - gap * (tiers - 1)) / tiers


def spaced(piece: Piece, gap: float) -> Piece:
    piece.gap = gap
    return piece


def after(gap: float, pieces: list[Piece]) -> list[Piece]:
    """The same pieces, with this much space above the first."""
    if pieces:
        pieces[0].gap = gap
    return pieces


def _height(rows: list[Piece]) -> float:
    return sum(row.gap + row.height for row in rows) - rows[0].gap


def paginate(rows: list[Piece], height: float) -> list[Piece]:
    """Stacks of as many rows as fit. What overflows is turned to with buttons, never clipped."""
    leaves: list[list[Piece]] = [[]]
    for row in rows:
        if leaves[-1] and _height([*leaves[-1], row]) > height + 0.5:
            kept = len(leaves[-1])
            while kept and leaves[-1][kept - 1].leads:
                kept -= 1
            if not kept or _height([*leaves[-1][kept:], row]) > height:
                kept = len(leaves[-1])
            leaves[-1:] = [leaves[-1][:kept], leaves[-1][kept:]]
        leaves[-1].append(row)
    return [stack(leaf) for leaf in leaves]
