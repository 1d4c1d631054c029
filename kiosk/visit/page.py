"""A page as data. Drawing, speech, the keypad, the trace and the tests all read this one description."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal, TypeVar

from kiosk.exhibit.frozen import frozen, frozen_kw_only
from kiosk.exhibit.story import Point
from kiosk.exhibit.yamlfile.text import Text, plain
from kiosk.visit.blocks import Block, Control

B = TypeVar("B", bound=Block)
Effect = Literal["plain", "light", "who", "animal", "flesh", "cover"]


@frozen
class Action:
    """A control pressed. A slider adds where, from 0 to 1."""

    id: str
    value: float | None = None


@frozen
class View(Block):
    """The large picture that the camera moves over."""

    picture: Path
    described: str
    credit: str
    look_at: Point | None = None
    zoom: float = 1
    # A ring to frame, in percent of the picture's width; it overrides `zoom`, and dims all round it.
    radius: float | None = None
    effect: Effect = "plain"
    # What the effect lays over the picture, or lights it by.
    layer: Path | None = None
    # Where sediment that the kiosk makes lets the picture show through.
    glimpses: tuple[Point, ...] = ()
    # What stands in for the picture under the lamp.
    unlit: Path | None = None
    # The skeletons' colours, starting with the one that is lit.
    tints: tuple[str, ...] = ()
    # What fades on over the lit skeleton.
    body: Path | None = None
    # A body of its own lies over the other animals' bones or under them. A shared one has to be cut out.
    body_fit: Literal["over", "under", "shared"] = "over"
    may_turn: bool = False

    @property
    def parts(self) -> tuple[str]:
        return (self.credit,)

    @property
    def speech(self) -> tuple[str, ...]:
        return (self.described, self.credit) if self.described else ()


@frozen_kw_only
class Page:
    """On a visitor's page the name is a PageName; the staff screen has its own."""

    name: str
    # Tells apart pages of one name, such as the scenes of a story.
    step: str = ""
    story: str | None = None
    language: str = ""
    # The story's name, which stays in view.
    title: str = ""
    # Of a picture that fills the screen and is not the view, such as a replay.
    credit: str = ""
    blocks: tuple[Block, ...] = ()
    view: View | None = None
    tools: tuple[Control, ...] = ()
    # The ways back and on, then the controls that every page has.
    ways: tuple[Control, ...] = ()
    common: tuple[Control, ...] = ()
    # The control that a touch anywhere else presses.
    anywhere: str | None = None
    # Fields of its story that it shows, but neither as a text nor as a file, such as "checked".
    also_shows: tuple[str, ...] = ()

    @property
    def place(self) -> tuple[str, str | None, str]:
        return (self.name, self.story, self.step)

    @cached_property
    def texts(self) -> tuple[str, ...]:
        parts = _unfold((*self.blocks, self.view, self.credit, self.title))
        return tuple(plain(part) for part in parts if isinstance(part, str))

    @cached_property
    def controls(self) -> tuple[Control, ...]:
        parts = _unfold((*self.blocks, *self.tools, *self.ways, *self.common))
        return tuple(part for part in parts if isinstance(part, Control))

    @cached_property
    def speech(self) -> tuple[str, ...]:
        """The page read aloud, one utterance at a time. Each keeps its translation path if it has one."""
        parts = _unfold((*self.blocks, self.view, self.credit), aloud=True)
        return tuple(part for part in parts if isinstance(part, str))

    @cached_property
    def shown_fields(self) -> frozenset[str]:
        """The paths of the content's fields that are on it, apart from files."""
        paths = {value.path for value in _values(self) if isinstance(value, Text)}
        paths.update(f"{self.story}.{name}" for name in self.also_shows)
        return frozenset(paths)

    @cached_property
    def shown_files(self) -> frozenset[Path]:
        files = {value for value in _values(self) if isinstance(value, Path)}
        if self.view and self.view.effect == "cover":
            files.discard(self.view.picture)
        return frozenset(files)

    def control(self, control_id: str) -> Control | None:
        return next((control for control in self.controls if control.id == control_id), None)

    def all(self, kind: type[B]) -> list[B]:
        return [block for block in self.blocks if isinstance(block, kind)]


def _values(part: object) -> Iterator[object]:
    """All that a page or a block holds, however deep."""
    if is_dataclass(part):
        part = tuple(getattr(part, field.name) for field in fields(part))
    if isinstance(part, tuple):
        for item in part:
            yield from _values(item)
    else:
        yield part


def _unfold(parts: Iterable[Block | str | None], aloud: bool = False) -> Iterator[Block | str]:
    for part in filter(None, parts):
        yield part
        if isinstance(part, Block):
            yield from _unfold(part.speech if aloud else part.parts, aloud)
