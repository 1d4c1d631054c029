"""A page laid out for one screen."""

from dataclasses import dataclass, field
from functools import cached_property

from kiosk.exhibit.frozen import frozen
from kiosk.layout.marks import Mark, Piece, Rect, Target


@frozen
class Window:
    """Where the page's large picture goes."""

    # The camera composes within `frame`; the picture may run on to `clip`.
    frame: Rect
    clip: Rect
    # How far it fades in from the left, top, right and bottom of `clip`.
    feather: tuple[float, float, float, float] = (0, 0, 0, 0)
    # Where markers may stand.
    field: Rect | None = None
    # The picture stands on end, turned clockwise.
    turned: bool = False

    def mirrored(self, width: float) -> "Window":
        left, top, right, bottom = self.feather
        field = self.field and self.field.mirrored(width)
        return Window(
            self.frame.mirrored(width),
            self.clip.mirrored(width),
            (right, top, left, bottom),
            field,
            self.turned,
        )


@dataclass
class Body:
    """What a page's layout makes of the space above the bar. Pieces are already in screen positions."""

    fixed: Piece = field(default_factory=lambda: Piece(0, 0))
    leaves: list[Piece] = field(default_factory=list)
    window: Window | None = None
    stage: Rect | None = None
    # What is about to be shown. It is not drawn, but its pictures are made ready.
    soon: Piece = field(default_factory=lambda: Piece(0, 0))


@frozen
class Sheet:
    """One leaf of a page, ready to draw. `stage` is where a replay or a video goes."""

    marks: tuple[Mark, ...]
    window: Window | None
    stage: Rect | None
    leaves: int
    soon: tuple[Mark, ...] = ()

    @cached_property
    def targets(self) -> tuple[Target, ...]:
        return tuple(mark for mark in self.marks if isinstance(mark, Target))
