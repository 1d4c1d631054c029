"""The pieces a page is made of. They say what a thing is, never where it goes."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Literal

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.place import Place
from kiosk.exhibit.story import Point
from kiosk.exhibit.yamlfile.text import Foreign

Role = Literal["eyebrow", "title", "heading", "body", "aside", "strong", "question", "hint", "note", "credit"]


@frozen
class Block:
    @property
    def parts(self) -> tuple["Block | str | None", ...]:
        """What it holds, in reading order."""
        return ()

    @property
    def speech(self) -> tuple["Block | str | None", ...]:
        """What is read aloud, where the layout carries meaning that `parts` does not."""
        return self.parts


@frozen
class Passage(Block):
    """A paragraph or a heading."""

    text: str
    role: Role = "body"

    @property
    def parts(self) -> tuple[str]:
        return (self.text,)


@frozen
class Spoken(Block):
    """Words for what is only shown."""

    texts: tuple[str, ...]

    @property
    def speech(self) -> tuple[str, ...]:
        return self.texts


@frozen
class Backdrop(Block):
    """A picture that fills the screen behind the page, and the earth that buries it."""

    figure: "Figure"
    earth: Path | None
    # An upright screen has room for it too, beneath the picture.
    fossil: "Figure"

    @property
    def speech(self) -> tuple[str]:
        return (self.figure.described,)


@frozen
class Video(Block):
    described: str
    caption: str

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.caption,)

    @property
    def speech(self) -> tuple[str, ...]:
        """Its own sound says what the caption does."""
        return (self.described,)


@frozen
class Control(Block):
    """Something to press. On a visitor's page its verb is a Verb; the other applications have their own."""

    verb: str
    label: str
    icon: str = ""
    primary: bool = False
    selected: bool = False
    # True where pressing it again turns it off.
    switch: bool = False
    # Shown in place of the label where the surroundings say the rest. Empty means the icon alone.
    short: str | None = None
    slider: bool = False
    # The picture on its card, told to a visitor who rests on it.
    described: str = ""
    # What the verb applies to, such as a clue's id.
    subject: str = ""
    # Said after its label, in place of "On", "Off" or "Selected".
    status: str = ""

    @cached_property
    def id(self) -> str:
        return f"{self.verb}:{self.subject}" if self.subject else str(self.verb)

    @property
    def language(self) -> str:
        """The label's, where it is not the page's."""
        return self.label.language if isinstance(self.label, Foreign) else ""


@frozen
class Buttons(Block):
    """Controls that belong together, under one label."""

    controls: tuple[Control, ...]
    label: str = ""
    level: "Progress | None" = None

    @property
    def parts(self) -> tuple[Block | str | None, ...]:
        return (self.label, self.level, *self.controls)


@frozen
class Figure(Block):
    """A picture set into the page."""

    picture: Path
    described: str = ""
    credit: str = ""
    # A whole picture is never cropped to fill its frame.
    whole: bool = False
    look_at: Point = (50, 50)
    # The share of the picture's width to show round `look_at`.
    span: float = 1
    pin: Point | None = None
    # Tinted bones to lay over it.
    layer: Path | None = None
    # With one, the picture is the world's, and is shown as a globe that is turned to this place.
    globe: Place | None = None

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.credit,)

    @property
    def speech(self) -> tuple[str, ...]:
        return (self.described, self.credit)


@frozen
class Option(Block):
    """One picture card among several to choose from."""

    control: Control
    figure: Figure | None = None
    text: str = ""
    notes: tuple[str, ...] = ()
    badge: str = ""

    @property
    def parts(self) -> tuple[Block | str | None, ...]:
        return (self.control.label, self.control, self.text, *self.notes, self.badge)

    @property
    def speech(self) -> tuple[str, ...]:
        """The page's voice could not say a text in another language."""
        return (self.control.label, "" if self.control.language else self.text, *self.notes, self.badge)


@frozen
class Options(Block):
    options: tuple[Option, ...]

    @property
    def parts(self) -> tuple[Block | str, ...]:
        return (*self.options, *credits_of(option.figure for option in self.options))


@frozen
class Meter(Block):
    """A level on a short scale, such as how sure scientists are."""

    question: str
    answer: str
    level: int
    most: int

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.answer,)

    @property
    def speech(self) -> tuple[str, ...]:
        return (self.question, self.answer)


@frozen
class Facts(Block):
    """Short labelled values."""

    pairs: tuple[tuple[str, str], ...]

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(text for pair in self.pairs for text in pair)


@frozen
class Share(Block):
    """One hypothesis's part of the visitors' answers."""

    title: str
    percent: str
    share: float
    mine: bool
    # A group's share at its first guess.
    before: float | None = None

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.title, self.percent)


@frozen
class SizeChart(Block):
    animal: Figure
    length_metres: float
    # Each guide's picture and height in metres.
    guides: tuple[tuple[Path, float], ...]
    caption: str

    @property
    def parts(self) -> tuple[Block | str, ...]:
        return (self.caption, self.animal)


@frozen
class Moment(Block):
    """A point on the timeline."""

    title: str
    when: str
    # From 0 at the oldest moment to 1 today.
    along: float
    current: bool = False
    figure: Figure | None = None

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.title, self.when)


@frozen
class Moments(Block):
    moments: tuple[Moment, ...]

    @property
    def parts(self) -> tuple[Block | str, ...]:
        return (*self.moments, *credits_of(moment.figure for moment in self.moments))

    @property
    def speech(self) -> tuple[Block, ...]:
        return self.moments


@frozen
class Progress(Block):
    """A row of dots, and the same in words."""

    text: str
    done: tuple[bool, ...]

    @property
    def parts(self) -> tuple[str]:
        return (self.text,)


@frozen
class Marker(Block):
    """A clue's ring, which follows the fossil. With a control, its number stands beside it."""

    clue: str
    at: Point
    radius: float
    control: Control | None = None
    answered: bool = False
    towards: Point | None = None
    # It is being looked for, so it has no number and the ring itself is pressed, even while it is hidden.
    sought: bool = False
    hidden: bool = False

    @property
    def parts(self) -> tuple[Block | None]:
        return (self.control,)


@frozen
class NameTag(Block):
    """An animal's name, which follows the fossil."""

    name: str
    text: str
    colour: str
    at: Point

    @property
    def parts(self) -> tuple[str, ...]:
        return (self.name, self.text)


def credits_of(figures: Iterable[Figure | None]) -> tuple[str, ...]:
    """Each different credit once."""
    return tuple(dict.fromkeys(figure.credit for figure in figures if figure))
