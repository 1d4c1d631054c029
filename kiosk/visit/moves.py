"""Where each press within a story leads."""

from collections.abc import Callable, Iterable
from typing import Literal, assert_never

from kiosk.exhibit.replays import playable
from kiosk.exhibit.story import Chapter, ChapterCard, Scene, Story
from kiosk.visit import counting
from kiosk.visit.events import (
    ChapterOpened,
    ChapterVoted,
    Event,
    Guessed,
    HintShown,
    Tally,
    ToolUsed,
)
from kiosk.visit.investigation import go_to_clue, look_closer, open_clue, turn_clue
from kiosk.visit.names import PageName, Verb
from kiosk.visit.state import Decision, PlayerState, ReplayState, State, StoryProgress, VideoState, Vote
from kiosk.visit.verdict import begin_verdict, halt, turn_verdict

StoryVerb = Literal[
    Verb.NEXT, Verb.BACK, Verb.ANIMAL, Verb.HYPOTHESIS, Verb.GROUP, Verb.TAKE_BACK, Verb.REPLAY, Verb.PAUSE,
    Verb.AGAIN, Verb.SCRUB, Verb.CLUE, Verb.FIND, Verb.LOOK_CLOSER, Verb.YES, Verb.NO, Verb.NOT_SURE,
    Verb.HINT, Verb.WHY, Verb.CLOSE, Verb.TOOL, Verb.FLESH, Verb.DECIDE, Verb.SOURCES, Verb.CHAPTER,
]  # fmt: skip
# Pressed and not dragged, the flesh's slider goes to these in turn, and then back to the bare bones.
_FLESH_STOPS = (0.5, 1.0)


def open_story(state: State, story_id: str, story: Story) -> None:
    """A story that was left unfinished goes on where it was."""
    if story_id in state.unfinished:
        state.page, state.progress = state.unfinished.pop(story_id)
    else:
        state.page = PageName.UNCOVER if story.fossil.dig else _after_the_dig(story)
        state.progress = StoryProgress(story_id, story, group=state.group)
    _cue_video(state, state.progress)


def leave_story(state: State) -> None:
    progress = state.progress
    if progress and progress.finished:
        state.most_people = max(state.most_people, progress.people)
    elif progress:
        state.unfinished[progress.story_id] = (state.page, progress)
        if state.page not in (PageName.VERDICT, PageName.SOURCES):
            progress.replay = None
    state.progress = None
    state.page = PageName.CHOOSE


def move(
    state: State,
    progress: StoryProgress,
    verb: StoryVerb,
    subject: str,
    value: float | None,
    tally: Callable[[str], Tally],
) -> list[Event]:
    """Carries out an action that the page offers."""
    match verb:
        case Verb.PAUSE | Verb.AGAIN | Verb.SCRUB:
            assert state.player
            _steer(state.player, verb, value)
        case Verb.NEXT | Verb.BACK if state.shown == PageName.REPLAY:
            progress.replay = None
        case Verb.NEXT:
            events = _forward(state, progress, tally)
            _cue_video(state, progress)
            return events
        case Verb.BACK | Verb.CLOSE:
            _backward(state, progress)
            _cue_video(state, progress)
        case Verb.ANIMAL:
            progress.animal = subject
        case Verb.HYPOTHESIS if state.page == PageName.CHAPTER:
            progress.chapter_answers[progress.chapter] = subject
        case Verb.HYPOTHESIS:
            _lay_counter(state, progress, subject, 1)
            if state.page == PageName.GUESS:
                _play_in_card(state, progress, subject)
        case Verb.TAKE_BACK:
            _lay_counter(state, progress, subject, -1)
        case Verb.GROUP:
            _switch_group(state, progress)
        case Verb.REPLAY:
            replay = playable(progress.story.hypotheses[subject].replay)
            if replay:
                progress.replay = ReplayState(subject, replay, playing=not state.access.still)
        case Verb.FIND:
            go_to_clue(state, progress, subject)
        case Verb.CLUE:
            return open_clue(state, progress, subject)
        case Verb.LOOK_CLOSER:
            look_closer(state, progress)
        case Verb.YES:
            progress.answers[progress.clue_step.clue] = "yes"
        case Verb.NO:
            progress.answers[progress.clue_step.clue] = "no"
        case Verb.NOT_SURE:
            progress.answers[progress.clue_step.clue] = "not-sure"
        case Verb.HINT:
            progress.helped = not progress.helped
            return [HintShown(progress.story_id, progress.clue_step.clue)]
        case Verb.WHY:
            progress.helped = not progress.helped
        case Verb.TOOL if progress.tool == subject:
            progress.tool = None
        case Verb.TOOL:
            progress.tool = subject
            progress.flesh = 1
            return [ToolUsed(progress.story_id, subject)]
        case Verb.FLESH if value is not None:
            progress.flesh = value
        case Verb.FLESH:
            progress.flesh = _next_stop(_FLESH_STOPS, progress.flesh)
        case Verb.DECIDE:
            state.page = PageName.DECIDE
        case Verb.SOURCES:
            state.page = PageName.SOURCES
        case Verb.CHAPTER:
            state.page = PageName.CHAPTER
            progress.chapter = subject
            progress.chapter_step = 0
            _cue_video(state, progress)
            return [ChapterOpened(progress.story_id, subject)]
        case _:
            assert_never(verb)
    return []


def _after_the_dig(story: Story) -> PageName:
    return PageName.SCENE if story.scenes else PageName.GUESS


def _cue_video(state: State, progress: StoryProgress) -> None:
    """On coming to a page, or leaving one."""
    progress.video = None
    progress.animal = None
    if progress.replay and progress.replay.in_card:
        progress.replay = None
    shown: object = None
    if state.page == PageName.SCENE:
        shown = list(progress.story.scenes.values())[progress.scene]
    elif state.page == PageName.CHAPTER:
        shown = progress.story.chapters[progress.chapter].steps[progress.chapter_step]
    if isinstance(shown, Scene | ChapterCard) and shown.video:
        progress.video = VideoState(shown.video, shown.captions, playing=not state.access.still)


def _lay_counter(state: State, progress: StoryProgress, hypothesis: str, change: int) -> None:
    """Someone alone has one counter, which moves to the idea that is touched."""
    before = progress.vote_on(state.page) if progress.group else Vote()
    vote = before.changed(hypothesis, change)
    if state.page == PageName.GUESS:
        progress.guess = vote
    else:
        progress.choice = vote


def _play_in_card(state: State, progress: StoryProgress, hypothesis: str) -> None:
    """A second touch, such as a group's next counter, lets it run on."""
    player = progress.replay
    if player and player.playing and player.hypothesis == hypothesis:
        return
    progress.replay = None
    replay = playable(progress.story.hypotheses[hypothesis].replay)
    if replay and not state.access.still:
        progress.replay = ReplayState(hypothesis, replay, in_card=True, playing=True)


def _switch_group(state: State, progress: StoryProgress) -> None:
    progress.group = not progress.group
    state.group = progress.group
    progress.guess = Vote()
    progress.choice = Vote()
    progress.replay = None


def _forward(state: State, progress: StoryProgress, tally: Callable[[str], Tally]) -> list[Event]:
    player = progress.replay
    match state.page:
        case PageName.UNCOVER:
            state.page = _after_the_dig(progress.story)
            progress.uncovered = True
        case PageName.SCENE if progress.scene + 1 < len(progress.story.scenes):
            progress.scene += 1
        case PageName.SCENE:
            state.page = PageName.GUESS
        case PageName.GUESS:
            return _confirm_guess(state, progress)
        case PageName.INVESTIGATE:
            return turn_clue(state, progress, 1)
        case PageName.DECIDE:
            return _confirm_decision(state, progress, tally)
        case PageName.SOURCES:
            state.page = PageName.VERDICT
        case PageName.VERDICT if player and player.playing and player.until is not None:
            # Someone in a hurry is taken to the stop, not past it.
            halt(progress)
        case PageName.VERDICT if progress.verdict.kind != "reply":
            turn_verdict(state, progress, 1)
        case PageName.VERDICT if progress.story.fossil.specimen:
            state.page = PageName.SPECIMEN
        case PageName.VERDICT | PageName.SPECIMEN if progress.story.chapters:
            state.page = PageName.MORE
        case PageName.CHAPTER:
            return _turn_chapter(state, progress)
        case _:
            leave_story(state)
    return []


def _confirm_guess(state: State, progress: StoryProgress) -> list[Event]:
    events: list[Event] = []
    # A guess made after seeing a clue is no longer a first guess.
    if not (progress.first.people or progress.seen):
        progress.first = progress.guess
        if progress.first.single and progress.story_id not in state.explored:
            events.append(Guessed(progress.story_id, progress.first.single))
    go_to_clue(state, progress, progress.story.key_clues[0])
    return events


def _confirm_decision(state: State, progress: StoryProgress, tally: Callable[[str], Tally]) -> list[Event]:
    opened = tuple(clue for clue in progress.story.clues if clue in progress.seen)
    others = progress.decision.others if progress.decision else tally(progress.story_id)
    progress.decision = Decision(progress.first, progress.choice, dict(progress.answers), opened, others)
    state.most_people = max(state.most_people, progress.choice.people)
    revealed = progress.story_id in state.explored
    events = list(counting.decided(progress, progress.decision, revealed))
    begin_verdict(state, progress)
    return events


def _turn_chapter(state: State, progress: StoryProgress) -> list[Event]:
    steps = progress.story.chapters[progress.chapter].steps
    answer = progress.chapter_answers.get(progress.chapter)
    events: list[Event] = []
    if answer and isinstance(steps[progress.chapter_step], Chapter):
        events.append(ChapterVoted(progress.story_id, progress.chapter, answer))
    if progress.chapter_step + 1 < len(steps):
        progress.chapter_step += 1
    else:
        state.page = PageName.MORE
        progress.chapters_read.add(progress.chapter)
    return events


def _backward(state: State, progress: StoryProgress) -> None:
    match state.page:
        case PageName.SCENE if progress.scene:
            progress.scene -= 1
        case PageName.GUESS if progress.story.scenes:
            state.page = PageName.SCENE
        case PageName.INVESTIGATE:
            turn_clue(state, progress, -1)
        case PageName.DECIDE:
            go_to_clue(state, progress, progress.story.key_clues[-1])
        case PageName.VERDICT:
            turn_verdict(state, progress, -1)
        case PageName.MORE if progress.story.fossil.specimen:
            state.page = PageName.SPECIMEN
        case PageName.SOURCES | PageName.SPECIMEN | PageName.MORE:
            state.page = PageName.VERDICT
        case PageName.CHAPTER if progress.chapter_step:
            progress.chapter_step -= 1
        case PageName.CHAPTER:
            state.page = PageName.MORE
        case _:
            leave_story(state)


def _steer(player: PlayerState, verb: Verb, value: float | None) -> None:
    if verb == Verb.PAUSE:
        player.playing = not player.playing
    elif verb == Verb.AGAIN:
        player.playing = True
        player.position = 0
    elif value is None:
        player.playing = False
        player.position = _next_stop([at for at, _ in player.beats], player.position)
    else:
        player.playing = False
        player.position = value * (player.whole_length or 0)


def _next_stop(stops: Iterable[float], position: float) -> float:
    """Where a key takes a slider. After the last stop it starts again."""
    return next((stop for stop in stops if stop > position), 0.0)
