"""The blocks of the game itself: animals, ideas, clues and their questions."""

from pathlib import Path

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.replays import Halt
from kiosk.exhibit.story import Point
from kiosk.visit.blocks import Block, Control, Figure, Meter, credits_of

Parts = tuple[Block | str | None, ...]


@frozen
class AnimalTag(Block):
    """One skeleton of a scene. Until it is touched, it says nothing."""

    control: Control
    colour: str
    at: Point
    text: str = ""
    figure: Figure | None = None

    @property
    def parts(self) -> Parts:
        if self.control.selected:
            return (self.control.label, self.control, self.text, self.figure)
        return (self.control,)


@frozen
class Animals(Block):
    """`layer` shows which of them each bone of the view belongs to."""

    tags: tuple[AnimalTag, ...]
    layer: Path
    hint: str

    @property
    def parts(self) -> Parts:
        met = any(tag.control.selected for tag in self.tags)
        return self.tags if met else (self.hint, *self.tags)


@frozen
class Telling(Block):
    """The guess page's one changing line: a caption, the chosen idea's sentence, or what to do."""

    text: str
    hint: str
    # All else that it may come to say, for which room is kept.
    others: tuple[str, ...]
    # The place of the card that it tells of, and whether that card is playing.
    card: int | None = None
    playing: bool = False
    still: Figure | None = None

    @property
    def parts(self) -> Parts:
        return (self.text, self.still)


@frozen
class CloseUp(Block):
    """A clue as a round picture, with its title."""

    title: str
    figure: Figure
    # Opens the clue.
    control: Control | None = None

    @property
    def parts(self) -> Parts:
        return (self.title, self.control)


@frozen
class Result(Block):
    """What the visitor made of an idea, such as "Hard to explain", and the clues that led to it."""

    text: str
    clues: tuple[CloseUp, ...] = ()
    # Written under it, where there is room for one clue's title.
    detail: str = ""
    # Written under the card that has its close-ups, where there is room for those.
    credits: tuple[str, ...] = ()

    @property
    def parts(self) -> Parts:
        return (self.text, self.detail)

    @property
    def speech(self) -> Parts:
        """The clues come first, or the last would be taken for the next idea's."""
        return (*self.clues, self.text)


@frozen
class Idea(Block):
    """A hypothesis's card."""

    title: str
    # Its place in the story, and the letter for that place. They stand in for a missing picture.
    index: int
    letter: str
    premise: str = ""
    text: str = ""
    figure: Figure | None = None
    control: Control | None = None
    results: tuple[Result, ...] = ()
    # The visitor has said No to it.
    faded: bool = False
    playing: bool = False
    badge: str = ""
    # A group's counters, and the same as a numeral.
    counters: int = 0
    numeral: str = ""
    watch: Control | None = None
    take_back: Control | None = None
    # What is read aloud after its title and premise.
    aloud: tuple[str, ...] = ()

    @property
    def parts(self) -> Parts:
        texts = (self.premise, self.text, self.badge, self.numeral)
        return (self.title, self.control, *texts, *self.results, self.take_back, self.watch, self.figure)

    @property
    def speech(self) -> Parts:
        return (self.title, self.premise, *self.aloud, self.badge, *self.results)


@frozen
class Ideas(Block):
    """Every hypothesis, to guess or to decide between."""

    cards: tuple[Idea, ...]
    # Whether they keep room for a group's counters.
    counted: bool = False

    @property
    def parts(self) -> Parts:
        return self.cards


@frozen
class Trial(Block):
    """The panel beside a clue: an idea with its question and answers, or at the verdict the reason."""

    idea: Idea | None
    body: tuple[Block, ...]
    answers: tuple[Control, ...] = ()
    # Said before the idea, which without its card would sound like one more fact about the clue.
    lead_in: str = ""

    @property
    def parts(self) -> Parts:
        return (self.idea, *self.body, *self.answers)

    @property
    def speech(self) -> Parts:
        return (self.lead_in, *self.parts)


@frozen
class Remark(Block):
    """This visitor's answer to a clue, and the exhibit's."""

    said: str
    ours: str

    @property
    def parts(self) -> Parts:
        return (self.said, self.ours)


@frozen
class Footage(Block):
    """A replay's video. `shape` is its width over its height."""

    shape: float
    described: str

    @property
    def speech(self) -> Parts:
        return (self.described,)


@frozen
class Pointing(Block):
    """A ring on the halted replay, tied to the same place on the fossil."""

    # Only an animation has a subject, which an upright screen keeps in sight.
    animation: Path | None
    stop: Halt
    close_up: CloseUp
    # On the way to the stop nothing is drawn, but the close-up is made ready.
    halted: bool

    @property
    def parts(self) -> Parts:
        return (self.close_up.figure.credit,) if self.halted else ()


@frozen
class Evidence(Block):
    """Small close-ups of the clues that a question is about."""

    clues: tuple[CloseUp, ...]

    @property
    def credits(self) -> tuple[str, ...]:
        return credits_of(clue.figure for clue in self.clues)

    @property
    def parts(self) -> Parts:
        return (*self.clues, *self.credits)


@frozen
class Conclusion(Block):
    """One card of the ending: what scientists think, or what this visitor does."""

    # Only an idea's picture is used, or the emblem that stands in for it.
    shown: Idea | Figure | None
    head: tuple[Block, ...]
    body: tuple[Block, ...]
    meter: Meter | None = None
    tally: tuple[Block, ...] = ()

    @property
    def figure(self) -> Figure | None:
        return self.shown.figure if isinstance(self.shown, Idea) else self.shown

    @property
    def parts(self) -> Parts:
        return (*self.head, self.meter, *self.body, *self.tally, self.figure)

    @property
    def speech(self) -> Parts:
        """The picture follows its idea's title. After the closing question it would pass for the clue's."""
        return (*self.head, self.figure, self.meter, *self.body, *self.tally)
