"""What is counted of a visitor's reasoning, and that nothing is counted twice in one visit."""

from collections.abc import Hashable, Iterable, Iterator

from kiosk.exhibit.story import Story
from kiosk.visit import events
from kiosk.visit.case import leading
from kiosk.visit.events import Event, Grounds
from kiosk.visit.names import PageName
from kiosk.visit.state import Decision, State, StoryProgress, Vote


def favoured_idea(story: Story) -> str | None:
    """The verdict's leading hypothesis or, where nobody knows, the one that says so."""
    undecided = (name for name, hypothesis in story.hypotheses.items() if hypothesis.undecided)
    return leading(story) or next(undecided, None)


def _answers(progress: StoryProgress) -> Iterator[Event]:
    story = progress.story
    for clue, answer in progress.answers.items():
        yield events.ClueTested(progress.story_id, clue, story.tested[clue], answer, story.our_answer(clue))


def decided(progress: StoryProgress, decision: Decision, revealed: bool) -> Iterator[Event]:
    """Once the verdict has been `revealed`, a vote is still a vote, but says nothing about the clues."""
    story = progress.story
    story_id = progress.story_id
    grounds: Grounds = "revealed"
    first = Vote()
    if not revealed:
        grounds = "tested" if decision.answers else "untested"
        first = decision.first
        yield from _answers(progress)
        for clue in decision.clues:
            if clue in story.tested and clue not in decision.answers:
                yield events.ClueSkipped(story_id, clue)

    favoured = favoured_idea(story)
    if decision.final.is_group:
        before = first.counters if first.is_group else {}
        yield events.GroupDecided(story_id, before, decision.final.counters, favoured, grounds)
    elif decision.final.single:
        yield events.Decided(story_id, first.single, decision.final.single, favoured, grounds)


def so_far(state: State) -> Iterator[Event]:
    """The stories opened and the settings in use. One that is only tried in the menu has not been used."""
    yield from map(events.StoryOpened, state.reached)
    access = state.access
    settings = {
        "text": access.text_scale > 1,
        "contrast": access.contrast,
        "still": access.still,
        "low-reach": access.low_reach,
        "spoken": access.spoken,
        "listen": state.listening,
        "keypad": state.keypad,
    }
    if not state.menu:
        yield from (events.AccessUsed(name) for name, is_on in settings.items() if is_on)


def visit_ended(state: State, seconds: float) -> Iterator[Event]:
    yield from so_far(state)
    people = state.most_people
    for progress in state.open_stories:
        people = max(people, progress.people)
        if progress.story_id not in state.explored:
            yield from _answers(progress)
    for story_id, furthest in state.reached.items():
        yield events.StoryReached(story_id, furthest)
    last_story = next(reversed(state.reached), None)
    page = state.reached[last_story] if last_story else PageName.CHOOSE
    group_size = people if people > 1 else 0
    yield events.VisitEnded(seconds, page, last_story, state.language, group_size)


def not_yet_counted(sent: Iterable[Event], counted: set[Hashable]) -> list[Event]:
    fresh = []
    for event in sent:
        subject = _subject(event)
        if subject not in counted:
            counted.add(subject)
            fresh.append(event)
    return fresh


def _subject(event: Event) -> Hashable:
    match event:
        case events.Decided() | events.GroupDecided():
            return events.Decided, event.story
        case events.Guessed():
            return events.Guessed, event.story
        case events.ChapterVoted():
            return events.ChapterVoted, event.story, event.chapter
    return event
