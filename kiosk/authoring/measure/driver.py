"""Works a kiosk as a visitor would, through SDL's own events, on simulated time. For tests and measuring."""

import time
from typing import Self

from kiosk.layout.bar import MORE, PREVIOUS
from kiosk.screen.backend.adapter import push_finger, push_key
from kiosk.screen.backend.display import Offscreen
from kiosk.screen.input.keys import SCANCODES
from kiosk.screen.input.orientation import Point
from kiosk.screen.ui.screen import Screen
from kiosk.station.runtime.app import Kiosk

_PATIENCE_SECONDS = 120
_CALM_STEPS = 3
_MOST_PAGES = 40


class Stuck(Exception):
    """The kiosk did not do what a visitor has a right to expect."""


class Driver:
    """A visitor's fingers and keys, with a clock that moves only when told."""

    def __init__(self, app: Kiosk, display: Offscreen) -> None:
        self.app = app
        self.display = display
        self.now = 100.0

    @property
    def screen(self) -> Screen:
        return self.app.screen

    @property
    def ids(self) -> list[str]:
        return [target.control.id for target in self.screen.listed]

    def centre(self, control_id: str) -> Point:
        for target in self.screen.listed:
            if target.control.id == control_id:
                return target.rect.centre
        raise Stuck(f"the {self.screen.page.name} page shows no {control_id}")

    def step(self, seconds: float = 0.02) -> float:
        self.now += seconds
        return self.app.step(self.now)

    def wait(self, seconds: float, every: float = 0.25) -> None:
        for _ in range(round(seconds / every)):
            self.step(every)

    def settle(self) -> None:
        """Simulated time stands still while pictures are decoded."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        calm = 0
        while calm < _CALM_STEPS:
            if time.monotonic() > deadline:
                raise Stuck("the screen never came to rest")
            loading = self.screen.loading
            time.sleep(0.004 if loading else 0)
            self.step(0 if loading or calm else 0.2)
            if self.screen.at_rest(self.now):
                calm += 1
            else:
                calm = 0

    def finger(self, phase: str, x: float, y: float, finger: int = 1) -> None:
        width, height = self.display.size
        push_finger(phase, finger, x / width, y / height)

    def key_event(self, phase: str, name: str) -> None:
        push_key(phase, SCANCODES[name])

    def touch(self, x: float, y: float, finger: int = 1) -> None:
        for phase in ("down", "up"):
            self.finger(phase, x, y, finger)
            self.step()

    def tap(self, *control_ids: str) -> Self:
        for control_id in control_ids:
            self.step(0.1)
            self.touch(*self.centre(control_id))
            self.settle()
        return self

    def find(self, *control_ids: str) -> Self:
        """Taps each control, turning leaves until it shows."""
        for control_id in control_ids:
            for way in (PREVIOUS, MORE):
                while control_id not in self.ids and way in self.ids:
                    self.tap(way)
            self.tap(control_id)
        return self

    def slide(self, *strokes: tuple[Point, Point], steps: int = 6) -> None:
        """Each stroke is one finger's start and end. They all move at once."""
        for index, phase in enumerate(["down", *["move"] * steps, "up"]):
            share = min(1, index / steps)
            for finger, ((x, y), (to_x, to_y)) in enumerate(strokes, 11):
                self.finger(phase, x + (to_x - x) * share, y + (to_y - y) * share, finger)
            self.step()
        self.settle()

    def reach(self, page: str) -> Self:
        """Presses the way on, as a visitor in a hurry would."""
        for _ in range(_MOST_PAGES):
            if self.screen.page.name == page:
                return self
            self.find("start" if self.screen.page.name == "attract" else "next")
        raise Stuck(f"next never led to {page}")
