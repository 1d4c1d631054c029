"""Main-thread time and graphics load, on the real screens drawn off screen."""

import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice

from kiosk.authoring.measure.driver import Driver
from kiosk.exhibit.story import Story
from kiosk.screen.backend import gauges
from kiosk.screen.backend.display import Offscreen
from kiosk.station.runtime.app import Kiosk
from kiosk.visit.names import PageName

_STROKE_FRAMES = 40
_MOST_STORIES = 3
_FRAMES_AN_OVERDRAW = 10


@dataclass
class Activity:
    """Milliseconds are processor time on the main thread, except for whole frames."""

    work: list[float] = field(default_factory=list)
    submitting: list[float] = field(default_factory=list)
    whole_frames: list[float] = field(default_factory=list)
    draw_calls: int = 0
    overdraw: float = 0
    texture_mib: float = 0

    def summary(self) -> dict[str, float]:
        ordered = sorted(self.work)
        return {
            "frames": len(ordered),
            "median_ms": statistics.median(ordered),
            "p95_ms": ordered[int(len(ordered) * 0.95)],
            "worst_ms": ordered[-1],
            "submit_ms": statistics.median(self.submitting),
            "whole_frame_ms": statistics.median(self.whole_frames),
            "draw_calls": self.draw_calls,
            "overdraw": self.overdraw,
            "texture_mib": self.texture_mib,
        }


class TimedDriver(Driver):
    """Times each step under the name of what the visitor is doing."""

    def __init__(self, app: Kiosk, display: Offscreen) -> None:
        super().__init__(app, display)
        self.activities: dict[str, Activity] = defaultdict(Activity)
        self._doing = ""

    @contextmanager
    def doing(self, name: str) -> Iterator[None]:
        before = self._doing
        self._doing = name
        yield
        self._doing = before

    def step(self, seconds: float = 0.02) -> float:
        began = time.thread_time()
        rest = super().step(seconds)
        work = time.thread_time() - began
        if self._doing and self.display.root.needs_redraw:
            self._draw(self.activities[self._doing], work)
        return rest

    def _draw(self, activity: Activity, work: float) -> None:
        activity.work.append(work * 1000)
        cpu_began = time.thread_time()
        wall_began = time.perf_counter()
        self.display.draw()
        activity.submitting.append((time.thread_time() - cpu_began) * 1000)
        gauges.finish()
        activity.whole_frames.append((work + time.perf_counter() - wall_began) * 1000)
        activity.draw_calls = max(activity.draw_calls, gauges.draw_calls(self.display.root))
        activity.texture_mib = max(activity.texture_mib, self.screen.textures.bytes_held / 2**20)
        if len(activity.work) % _FRAMES_AN_OVERDRAW == 1:
            width, height = self.display.size
            filled = gauges.pixels_filled(self.display.draw) or 0
            activity.overdraw = max(activity.overdraw, filled / (width * height))

    def touch(self, x: float, y: float, finger: int = 1) -> None:
        for phase, name in (("down", "press"), ("up", "tap")):
            with self.doing(name):
                self.finger(phase, x, y, finger)
                self.step()

    def settle(self) -> None:
        with self.doing("page change"):
            super().settle()


def measure_frames(app: Kiosk, display: Offscreen) -> dict[str, dict[str, float]]:
    visitor = TimedDriver(app, display)
    with visitor.doing("start-up"):
        Driver.settle(visitor)
    with visitor.doing("attract"):
        visitor.wait(1, 1 / 30)
    for story_id, story in islice(app.visit.exhibit.stories.items(), _MOST_STORIES):
        if visitor.screen.page.name == PageName.ATTRACT:
            visitor.tap("start")
        if app.visit.has_choice:
            visitor.find(f"story:{story_id}")
        _play(visitor, story)
    return {name: activity.summary() for name, activity in visitor.activities.items()}


def _play(visitor: TimedDriver, story: Story) -> None:
    width, height = visitor.display.size

    def stroke(name: str, *fingers: tuple[float, float, float, float]) -> None:
        """Each finger's start and end, as shares of the screen."""
        strokes = [((x * width, y * height), (to_x * width, to_y * height)) for x, y, to_x, to_y in fingers]
        with visitor.doing(name):
            visitor.slide(*strokes, steps=_STROKE_FRAMES)

    if story.fossil.dig:
        stroke("brush", (0.3, 0.35, 0.7, 0.35), (0.3, 0.6, 0.7, 0.6))
    visitor.reach("guess")
    replayed = [name for name, hypothesis in story.hypotheses.items() if hypothesis.replay]
    for name in replayed:
        visitor.find(f"hypothesis:{name}", f"replay:{name}")
        with visitor.doing("replay"):
            visitor.wait(10, 1 / 30)
        visitor.tap("next")
    answer = f"hypothesis:{next(iter(story.hypotheses))}"
    visitor.find(answer, "next")
    while visitor.screen.page.name == PageName.INVESTIGATE:
        if visitor.screen.page.control("no-problem"):
            visitor.find("no-problem")
        visitor.find("next")
    visitor.find("look-closer")
    tools = [control_id for control_id in visitor.ids if control_id.startswith("tool:")]
    for tool in tools:
        visitor.tap(tool)
        if tool == "tool:light":
            stroke("light", (0.3, 0.3, 0.7, 0.5))
        visitor.tap(tool)
    stroke("pinch", (0.18, 0.3, 0.14, 0.2), (0.24, 0.3, 0.34, 0.36))
    visitor.reach(PageName.DECIDE).find(answer, "next")
    with visitor.doing("replay"):
        visitor.wait(3, 1 / 30)
    visitor.reach(PageName.CHOOSE if visitor.app.visit.has_choice else PageName.ATTRACT)
