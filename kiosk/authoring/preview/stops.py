"""Every page of an exhibit as a place that the preview can jump to."""

import copy
from itertools import takewhile
from typing import TypeVar

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.visit.state import State, StoryProgress
from kiosk.visit.tour import tour
from kiosk.visit.visit import Visit

Whole = TypeVar("Whole")


@frozen
class Stop:
    story: str | None
    # Its name within the story, as in the proof's file names.
    page: str
    place: object
    _state: State

    @property
    def key(self) -> tuple[str | None, str]:
        return self.story, self.page

    def state(self) -> State:
        return _copied(self._state)


def _copied(state: State) -> State:
    state = _with_own_parts(state)
    state.progress = state.progress and _copied_progress(state.progress)
    state.unfinished = {
        name: (page, _copied_progress(progress)) for name, (page, progress) in state.unfinished.items()
    }
    return state


def _copied_progress(progress: StoryProgress) -> StoryProgress:
    progress = _with_own_parts(progress)
    progress.replay = copy.copy(progress.replay)
    progress.video = copy.copy(progress.video)
    return progress


def _with_own_parts(whole: Whole) -> Whole:
    """A copy that shares the frozen content, but no set or dict."""
    whole = copy.copy(whole)
    vars(whole).update({name: part.copy() for name, part in vars(whole).items() if type(part) in (set, dict)})
    return whole


def stops_of(exhibit: Exhibit, only: str = "") -> list[Stop]:
    visit = Visit(exhibit)
    stops = []
    for name in tour(visit, only):
        page = visit.page
        stops.append(Stop(page.story, name.removeprefix(f"{page.story}-"), page.place, _copied(visit.state)))
    return stops


def nearest(was: Stop, old: list[Stop], new: list[Stop]) -> Stop:
    """The same page after an edit, else the one that took its place, else the last before it."""
    by_key = {stop.key: stop for stop in new}
    known = [stop.key for stop in old]
    if was.key in by_key:
        return by_key[was.key]
    earlier = (by_key[key] for key in reversed(known[: known.index(was.key)]) if key in by_key)
    before = next(earlier, new[0])
    following = new[[stop.key for stop in new].index(before.key) + 1 :]
    # A renamed clue has several pages, and keeps its place among them.
    renamed = list(takewhile(lambda stop: stop.key not in known, following))
    if renamed:
        steps = known.index(was.key) - known.index(before.key) if before.key in known else 1
        return renamed[min(max(steps, 1), len(renamed)) - 1]
    if following and before.story != was.story:
        return following[0]
    return before
