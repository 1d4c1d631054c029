"""What a visit tells the usage store, and what it is told back. None of it identifies a person."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.story import Bearing

Answer = Literal["yes", "no", "not-sure"]
# What came before a decision: an answer to at least one clue, no such answer, or the verdict itself.
Grounds = Literal["tested", "untested", "revealed"]


@frozen
class VisitStarted:
    pass


@frozen
class StoryOpened:
    story: str


@frozen
class Guessed:
    story: str
    hypothesis: str


@frozen
class ClueOpened:
    story: str
    clue: str


@frozen
class ClueTested:
    """A clue's answer as it stood at the first decision, or at the end of a visit that reached none."""

    story: str
    clue: str
    hypothesis: str
    answer: Answer
    # The exhibit's own answer: `fits` is Yes, and `against` is No.
    ours: Bearing


@frozen
class ClueSkipped:
    """A key clue, or an opened bonus clue, whose question had no answer at the first decision."""

    story: str
    clue: str


@frozen
class HintShown:
    story: str
    clue: str


@frozen
class ToolUsed:
    story: str
    tool: str


@frozen
class Decided:
    story: str
    first: str | None
    final: str
    # The verdict's leading hypothesis or, where nobody knows, the story's `undecided` one if it has one.
    favoured: str | None = None
    grounds: Grounds = "tested"


@frozen
class GroupDecided:
    """Two or more counters, by hypothesis. A single counter is one person's, and sends Decided."""

    story: str
    first: Mapping[str, int]
    final: Mapping[str, int]
    favoured: str | None = None
    grounds: Grounds = "tested"


@frozen
class ChapterOpened:
    story: str
    chapter: str


@frozen
class AccessUsed:
    """`setting` is text, contrast, still, low-reach, spoken, listen or keypad."""

    setting: str


@frozen
class ChapterVoted:
    story: str
    chapter: str
    hypothesis: str


@frozen
class StoryReached:
    """The furthest page of an opened story, sent when the visit ends."""

    story: str
    page: str


@frozen
class VisitEnded:
    """`seconds` runs to the last touch, so it leaves out the idle wait."""

    seconds: float
    # The furthest page reached in the story that was last open, or `choose` if none was opened.
    page: str
    story: str | None
    language: str
    # The most counters that a group laid on one question; 0 for a visitor alone.
    group_size: int = 0


# Each is sent at most once in a visit for the same story, clue, tool or chapter.
StoryEvent = StoryOpened | Guessed | ToolUsed | Decided | GroupDecided | StoryReached
ChapterEvent = ChapterOpened | ChapterVoted
ClueEvent = ClueOpened | ClueTested | ClueSkipped | HintShown
Event = VisitStarted | StoryEvent | ClueEvent | ChapterEvent | AccessUsed | VisitEnded


@frozen
class Tally:
    """A story's final answers so far."""

    final: Mapping[str, int] = field(default_factory=dict)
