"""What staff pages hold besides passages and controls."""

from typing import Literal

from kiosk.exhibit.frozen import frozen
from kiosk.station.staff.words import say
from kiosk.visit.blocks import Block, Control, Figure

Sign = Literal["ok", "warning", "fault", "unknown", "added", "edited", "removed"]


@frozen
class Tile(Block):
    """A large button, with a note and perhaps a picture."""

    control: Control
    note: str = ""
    sign: Sign | None = None
    figure: Figure | None = None

    @property
    def parts(self) -> tuple[Block | str, ...]:
        return (self.control, self.note)


@frozen
class Notice(Block):
    """A sign beside a few words: a check's result, a change or a problem."""

    sign: Sign
    title: str
    text: str = ""
    remedy: str = ""

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.title, self.text, self.remedy)


@frozen
class Emblem(Block):
    """Stands beside a page that has little to say. Its rim is lit for `share` of the way round."""

    icon: str
    sign: Sign | None = None
    share: float = 1


@frozen
class Digits(Block):
    """The PIN pad's keys, and how many digits have been typed."""

    keys: tuple[Control, ...]
    typed: int

    @property
    def parts(self) -> tuple[Block | str, ...]:
        return ("•" * self.typed, *self.keys)


@frozen
class Cross(Block):
    """In shares of the screen's sides."""

    at: tuple[float, float]


@frozen
class Arrows(Block):
    """Up, left, right and down."""

    controls: tuple[Control, ...]

    @property
    def parts(self) -> tuple[Control, ...]:
        return self.controls


@frozen
class Field(Block):
    """What has been typed. A search also shows what it has found, or else its note."""

    text: str
    prompt: str
    matches: tuple[Control, ...] = ()
    note: str = ""

    @property
    def parts(self) -> tuple[Block | str, ...]:
        return (self.text or self.prompt, *(self.matches or [self.note]))


@frozen
class Keyboard(Block):
    """Its last row is capitals, other signs, space and erase."""

    rows: tuple[tuple[Control, ...], ...]

    @property
    def parts(self) -> tuple[Control, ...]:
        return tuple(key for row in self.rows for key in row)


@frozen
class Stepper(Block):
    """A value between the buttons that raise and lower it."""

    label: str
    value: str
    up: Control
    down: Control

    @classmethod
    def of(cls, subject: str, label: str, value: str) -> "Stepper":
        return cls(label, value, *(Control(way, say(way), way, subject=subject) for way in ("up", "down")))

    @property
    def parts(self) -> tuple[Block | str, ...]:
        return (self.label, self.up, self.value, self.down)


@frozen
class Steppers(Block):
    groups: tuple[tuple[Stepper, ...], ...]
    titles: tuple[str, ...] = ()

    @property
    def parts(self) -> tuple[Block | str, ...]:
        return (*self.titles, *(stepper for group in self.groups for stepper in group))
