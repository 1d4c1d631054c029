"""The kinds of replay. Each answers for its own length, captions, frames and stops."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.story import Clue, MaybePictured, Pictured, Point, Replay, Stop, Story

# How long the last caption stays when a replay's file cannot be shown.
READING_SECONDS = 4
# A stop on a still comes this long before the next one, so that its caption is read first.
_BEFORE_NEXT_SECONDS = 0.05


@frozen
class Beat:
    """What is read and heard from one second of a replay until the next beat."""

    at: float
    text: str
    sound: str | None
    # The frame, in a replay that does not move.
    still: Pictured | MaybePictured | None = None


@frozen
class Halt:
    """A clue's stop, with its moment worked out."""

    second: float
    at: Point | None
    radius: float
    panel: str


def _halt(stop: Stop, second: float) -> Halt:
    return Halt(second, stop.at, stop.radius, stop.panel)


class Playable(ABC):
    """A replay as it is played, whichever way it was written."""

    # By id, in the order in which they play.
    beats: Mapping[str, Beat]

    @abstractmethod
    def length(self, file_seconds: float | None) -> float | None:
        """`file_seconds` is known once the screen has opened the replay's file, if it has one."""

    @abstractmethod
    def stop_for(self, clue: Clue) -> Halt | None:
        """Where the verdict halts this replay to explain a clue."""


class Moving(Playable):
    """A file that moves, with captions at given seconds."""

    def __init__(self, file: Path, replay: Replay) -> None:
        self.file = file
        in_order = sorted(replay.captions, key=lambda name: (replay.captions[name].at, name))
        self.beats = {}
        for name in in_order:
            caption = replay.captions[name]
            self.beats[name] = Beat(caption.at, caption.text, caption.sound)

    def length(self, file_seconds: float | None) -> float | None:
        return file_seconds

    def stop_for(self, clue: Clue) -> Halt | None:
        if clue.stop is None or clue.stop.second is None:
            return None
        return _halt(clue.stop, clue.stop.second)


class Animated(Moving):
    """An animation, which the kiosk labels as imagined."""


class Filmed(Moving):
    """A video, which has a description and a credit of its own."""

    def __init__(self, file: Path, replay: Replay) -> None:
        super().__init__(file, replay)
        self.alt = replay.alt
        self.credit = replay.credit


class Unplayed(Playable):
    """The captions of a video that cannot be played, over one picture."""

    def __init__(self, video: Filmed, picture: Pictured | MaybePictured) -> None:
        self._video = video
        self.beats = {name: replace(beat, still=picture) for name, beat in video.beats.items()}

    def length(self, file_seconds: float | None) -> float:
        return max(beat.at for beat in self.beats.values()) + READING_SECONDS

    def stop_for(self, clue: Clue) -> Halt | None:
        """A ring that was placed on the video would point at nothing here."""
        halt = self._video.stop_for(clue)
        return halt and replace(halt, at=None)


class Stills(Playable):
    """Pictures one after another, each with its own caption."""

    def __init__(self, replay: Replay) -> None:
        self._seconds = 0.0
        self._ends = {}
        self.beats = {}
        for name, still in replay.stills.items():
            self.beats[name] = Beat(self._seconds, still.text, still.sound, still)
            self._seconds += still.seconds
            self._ends[name] = self._seconds - _BEFORE_NEXT_SECONDS

    def length(self, file_seconds: float | None) -> float:
        return self._seconds

    def stop_for(self, clue: Clue) -> Halt | None:
        stop = clue.stop
        if stop is None:
            return None
        if stop.still in self._ends:
            return _halt(stop, self._ends[stop.still])
        if stop.second is None:
            return None
        return _halt(stop, min(stop.second, max(self._ends.values())))


def playable(replay: Replay | None) -> Playable | None:
    """None where there is no replay, or only part of one."""
    if replay is None or len(replay.kinds) != 1:
        return None
    if replay.animation and replay.captions:
        return Animated(replay.animation, replay)
    if replay.video and replay.captions:
        return Filmed(replay.video, replay)
    if replay.stills and not replay.captions:
        return Stills(replay)
    return None


def stopping_replay(story: Story) -> Replay | None:
    """The one that the clues' stops are in. A faulty story may be given."""
    favoured = story.verdict and story.verdict.favours
    hypothesis = (story.hypotheses or {}).get(favoured or "")
    return hypothesis.replay if hypothesis else None
