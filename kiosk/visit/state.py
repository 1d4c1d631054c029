"""All that the kiosk remembers about the person in front of it. A reset replaces the whole of it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.replays import Filmed, Playable
from kiosk.exhibit.story import Story
from kiosk.exhibit.subtitles import Cue
from kiosk.visit.events import Answer, Tally
from kiosk.visit.names import MENUS, STORY_PAGES, PageName

TEXT_SCALES = (1.0, 1.5, 2.0)
LOUDEST = 5
# After its last frame a replay dissolves into the fossil for this long.
DISSOLVE_SECONDS = 1.5
MOST_COUNTERS = 99
# A sought clue's ring shows after this many misses and pauses.
RING_AFTER = 3
# The keypad skips through a video that has no captions in this many steps.
_UNCAPTIONED_BEATS = 5


@frozen
class Access:
    text_scale: float = 1.0
    contrast: bool = False
    still: bool = False
    low_reach: bool = False
    spoken: bool = False
    volume: int = 3

    def louder(self, steps: int) -> "Access":
        return replace(self, volume=min(LOUDEST, max(1, self.volume + steps)))

    def switched(self, setting: str) -> "Access":
        """`setting` is spelt as in a control's id, such as low-reach."""
        name = setting.replace("-", "_")
        return replace(self, **{name: not getattr(self, name)})


@frozen
class Abilities:
    """What this device can do, which decides what pages offer."""

    languages: tuple[str, ...]
    speech: bool = False
    lamp: bool = True


@dataclass(kw_only=True)
class PlayerState(ABC):
    """Something that plays, and can be paused and scrubbed."""

    playing: bool
    position: float = 0
    # Known once its file has been opened.
    length: float | None = None
    # Where it halts short of its end.
    until: float | None = None

    @property
    @abstractmethod
    def video(self) -> Path | None:
        """The file, if it is a video."""

    @property
    def whole_length(self) -> float | None:
        return self.length

    @property
    @abstractmethod
    def beats(self) -> list[tuple[float, str]]:
        """When each caption begins, with its id."""

    @property
    @abstractmethod
    def beat(self) -> str:
        """The present caption's id, or nothing."""

    @property
    def end(self) -> float | None:
        """Where it will halt. A stop that is too late is held on the last frame."""
        whole = self.whole_length
        if whole is None:
            return self.until
        if self.until is None:
            return whole
        return min(self.until, whole - DISSOLVE_SECONDS - 0.01)

    @property
    def ended(self) -> bool:
        return self.whole_length is not None and self.position >= self.whole_length


@dataclass
class VideoState(PlayerState):
    """The video of a scene or of a chapter's card."""

    file: Path
    cues: Mapping[str, Cue]

    @property
    def video(self) -> Path:
        return self.file

    @property
    def beats(self) -> list[tuple[float, str]]:
        length = self.length or 0
        beats = [(cue.start, name) for name, cue in self.cues.items() if not length or cue.start < length]
        if beats:
            return beats
        return [(length * index / _UNCAPTIONED_BEATS, "") for index in range(_UNCAPTIONED_BEATS)]

    @property
    def showing(self) -> list[Cue]:
        """Captions overlap when two people speak at once."""
        return [cue for cue in self.cues.values() if cue.start <= self.position < cue.end]

    @property
    def beat(self) -> str:
        showing = [name for name, cue in self.cues.items() if cue.start <= self.position < cue.end]
        return showing[-1] if showing else ""


@dataclass
class ReplayState(PlayerState):
    """A hypothesis's replay."""

    hypothesis: str
    replay: Playable
    # On the guess page it plays in its idea's card, and otherwise it fills the screen.
    in_card: bool = False
    # A video's width over its height. This is a guess until its file has been opened.
    shape: float = 16 / 9

    @property
    def video(self) -> Path | None:
        return self.replay.file if isinstance(self.replay, Filmed) else None

    @property
    def whole_length(self) -> float | None:
        length = self.replay.length(self.length)
        return None if length is None else length + DISSOLVE_SECONDS

    @property
    def beats(self) -> list[tuple[float, str]]:
        """The closing dissolve has no id."""
        beats = [(beat.at, name) for name, beat in self.replay.beats.items()]
        length = self.replay.length(self.length)
        if length is None:
            return beats
        in_time = [(at, name) for at, name in beats if at < length]
        return [*in_time, (length, "")]

    @property
    def beat(self) -> str:
        beats = self.beats
        for at, name in reversed(beats):
            if at <= self.position:
                return name
        _, first = beats[0]
        return first


@frozen
class Vote:
    """Counters on hypotheses. One person's vote is one counter, however it was laid."""

    counters: Mapping[str, int] = field(default_factory=dict)

    @property
    def people(self) -> int:
        return sum(self.counters.values())

    @property
    def is_group(self) -> bool:
        return self.people > 1

    @property
    def single(self) -> str | None:
        """The hypothesis chosen, if this is one person's vote."""
        return next(iter(self.counters)) if self.people == 1 else None

    def changed(self, hypothesis: str, by: int) -> "Vote":
        counters = dict(self.counters)
        counters[hypothesis] = min(MOST_COUNTERS, counters.get(hypothesis, 0) + by)
        return Vote({name: count for name, count in counters.items() if count > 0})


@frozen
class Decision:
    """What the visitor handed in. The verdict reads only this, so nothing done later makes it untrue."""

    first: Vote
    final: Vote
    answers: Mapping[str, Answer]
    # The clues that the verdict explains: the key ones, and any bonus clue that was opened.
    clues: tuple[str, ...]
    # Other visitors' answers, before this one was added.
    others: Tally = field(default_factory=Tally)


class ClueStep(NamedTuple):
    """A step of `investigate`: finding a clue, testing an idea with it, or looking closer at the fossil."""

    kind: Literal["find", "test", "closer"]
    clue: str = ""


class VerdictStep(NamedTuple):
    """A clue at its stop in the replay, the replay's end, a clue on the fossil, or the ending."""

    kind: Literal["stop", "replay", "clue", "reply"]
    clue: str = ""


@dataclass
class StoryProgress:
    """One go at one story."""

    story_id: str
    story: Story
    uncovered: bool = False
    scene: int = 0
    animal: str | None = None
    replay: ReplayState | None = None
    video: VideoState | None = None

    # Whether a touch on an idea adds a counter, or moves the only one.
    group: bool = False
    # What lies on the cards of `guess` and of `decide`. Neither counts until it is confirmed.
    guess: Vote = field(default_factory=Vote)
    choice: Vote = field(default_factory=Vote)
    # The first guess to be confirmed, if that was before any clue. It never changes.
    first: Vote = field(default_factory=Vote)

    clue_step: ClueStep = ClueStep("closer")  # noqa: RUF009 (a tuple cannot change)
    # Where the visitor went from, to look closer or at one clue. None on the way through the key clues.
    detour_from: PageName | None = None
    seen: set[str] = field(default_factory=set)
    answers: dict[str, Answer] = field(default_factory=dict)
    # Misses and long pauses in the present search, each of which brings more help.
    misses: int = 0
    pauses: int = 0
    # Whether the hint, or at the verdict the full reasoning, has been asked for.
    helped: bool = False
    tool: str | None = None
    flesh: float = 1

    # Until there is one, nothing on show gives the answer key away.
    decision: Decision | None = None
    verdict: VerdictStep = VerdictStep("reply")  # noqa: RUF009
    # Whether the ending has been reached.
    finished: bool = False

    chapter: str = ""
    chapter_step: int = 0
    chapter_answers: dict[str, str] = field(default_factory=dict)
    chapters_read: set[str] = field(default_factory=set)

    @property
    def people(self) -> int:
        """The most counters that lie on any one question, confirmed or not."""
        return max(self.guess.people, self.first.people, self.choice.people)

    def vote_on(self, page: PageName) -> Vote:
        return self.guess if page == PageName.GUESS else self.choice


@dataclass
class State:
    """One visit."""

    language: str
    page: PageName = PageName.ATTRACT
    menu: PageName | None = None
    access: Access = field(default_factory=Access)
    progress: StoryProgress | None = None
    # Each story that was left part-way, with the page that it was left on.
    unfinished: dict[str, tuple[PageName, StoryProgress]] = field(default_factory=dict)
    # The furthest page of each story that has been opened. The one that was last open comes last.
    reached: dict[str, PageName] = field(default_factory=dict)
    counted: set[Hashable] = field(default_factory=set)
    group: bool = False
    # The most counters in any decision, or in any story that has been finished and left.
    most_people: int = 0
    attract_turn: int = 0
    # Each turn shows the living animals and their burial before the fossil.
    attract_alive: bool = False
    countdown: int | None = None
    listening: bool = False
    keypad: bool = False

    def note_place(self) -> None:
        if self.progress and self.page in STORY_PAGES:
            story_id = self.progress.story_id
            # Taken out and put back, so that it comes last.
            furthest = self.reached.pop(story_id, self.page)
            self.reached[story_id] = max(furthest, self.page, key=STORY_PAGES.index)

    @property
    def explored(self) -> set[str]:
        """The stories whose verdict has been seen in this visit, in any go."""
        revealing = STORY_PAGES[STORY_PAGES.index(PageName.VERDICT) :]
        return {story for story, page in self.reached.items() if page in revealing}

    @property
    def open_stories(self) -> list[StoryProgress]:
        waiting = [progress for _, progress in self.unfinished.values()]
        return [*waiting, self.progress] if self.progress else waiting

    @property
    def by_keys(self) -> bool:
        """Such a visitor is never told to touch, rub or drag."""
        return self.keypad or self.access.spoken

    @property
    def shown(self) -> PageName:
        """The page that the visitor sees, which may stand in front of `page`."""
        if self.countdown is not None:
            return PageName.IDLE
        if self.menu:
            return self.menu
        replay = self.progress.replay if self.progress else None
        if replay and not replay.in_card and self.page in (PageName.GUESS, PageName.DECIDE):
            return PageName.REPLAY
        return self.page

    @property
    def player(self) -> PlayerState | None:
        """What plays on the page, unless another stands in front of it."""
        if self.progress is None or self.shown in (*MENUS, PageName.SOURCES):
            return None
        return self.progress.replay or self.progress.video
