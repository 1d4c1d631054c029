"""What is counted of a visitor's reasoning, and that nothing is counted twice in one visit."""

from collections.abc import Hashable, Iterable, Iterator
from typing import assert_never

from kiosk.visit.case import leading
from kiosk.visit.events import (
    ChapterVoted,
    ClueAnswered,
    ClueOpened,
    ClueSkipped,
    Decided,
    Event,
    GroupDecided,
    Guessed,
    HintShown,
    StoryOpened,
    ToolUsed,
    VisitEnded,
    VisitStarted,
)
from kiosk.visit.state import StoryProgress


def answers(progress: StoryProgress) -> Iterator[Event]:
    """Marks made after the verdict has given the key away say nothing about a clue."""
    for clue, marked in progress.marks.items() if not progress.revealed else ():
        yield ClueAnswered(progress.story_id, clue, tuple(sorted(marked)), progress.story.problems(clue))


def decision(progress: StoryProgress) -> Iterator[Event]:
    story, story_id = progress.story, progress.story_id
    yield from answers(progress)
    for clue in progress.weighed if not progress.revealed else ():
        if clue not in progress.marks:
            yield ClueSkipped(story_id, clue)
    undecided = (name for name, each in story.hypotheses.items() if each.undecided)
    favoured = leading(story) or next(undecided, None)
    # An answer given after seeing the verdict is a vote, but no evidence of learning.
    if progress.group_voted:
        before = {} if progress.revealed else dict(progress.guesses)
        yield GroupDecided(story_id, before, dict(progress.votes), favoured)
    elif progress.final:
        yield Decided(story_id, None if progress.revealed else progress.first, progress.final, favoured)


def not_yet_counted(events: Iterable[Event], counted: set[Hashable]) -> list[Event]:
    fresh = []
    for event in events:
        if (subject := _subject(event)) not in counted:
            counted.add(subject)
            fresh.append(event)
    return fresh


def _subject(event: Event) -> Hashable:
    match event:
        case Decided() | GroupDecided():
            return Decided, event.story
        case ClueAnswered() | ClueSkipped():
            return ClueAnswered, event.story, event.clue
        case Guessed():
            return Guessed, event.story
        case ChapterVoted():
            return ChapterVoted, event.story, event.chapter
        case VisitStarted() | VisitEnded() | StoryOpened() | ClueOpened() | HintShown() | ToolUsed():
            return event
    assert_never(event)
