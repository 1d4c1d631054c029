"""Where the large picture lies on the screen, as it glides, is dragged and is pinched."""

import copy

from kiosk.layout.marks import Rect
from kiosk.visit.page import View

# A close-up shows this much round a clue's ring, in percent of the picture's width.
_SURROUNDINGS = 7.5
# The ring's share of the frame's shorter side stays between these.
_LEAST_RING = 0.42
_MOST_RING = 0.66


def ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def closeness(view: View, portrait: bool) -> float:
    """An upright screen shows the picture small, so its camera comes closer than the story says."""
    return 1.3 if portrait and view.look_at else 1


class Camera:
    """`rect` is the whole picture in screen pixels, and always keeps the picture's shape."""

    def __init__(self, picture: tuple[int, int], frame: Rect, turned: bool = False) -> None:
        self.turned = turned
        # Its size as it is shown, on end or not.
        self.picture = (picture[1], picture[0]) if turned else picture
        self.frame = frame
        self.rect = self._goal = self._start = self.framing(None)
        self._began = self._seconds = 0.0

    @property
    def moving(self) -> bool:
        return self.rect != self._goal

    @property
    def at_goal(self) -> "Camera":
        """As it will be once it has stopped."""
        stopped = copy.copy(self)
        stopped.rect = self._goal
        return stopped

    @property
    def zoom(self) -> float:
        return self._goal.width / self._fitted

    @property
    def _fitted(self) -> float:
        across, down = self.picture
        return max(1, min(self.frame.width, self.frame.height * across / down))

    @property
    def _closest(self) -> float:
        return max(4 * self._fitted, 1.6 * self.picture[0])

    def framing(self, view: View | None, closer: float = 1) -> Rect:
        width = self._fitted * closer * (view.zoom if view else 1)
        if view and view.radius:
            share = view.radius / (view.radius + _SURROUNDINGS)
            share = min(_MOST_RING, max(_LEAST_RING, share))
            width = min(self.frame.width, self.frame.height) * share / (view.radius / 50)
            sharpest = max(3 * self._fitted, 1.25 * self.picture[0])
            width = max(self._fitted * 0.8, min(sharpest, width))
        x, y = self._as_shown(view.look_at if view and view.look_at else (50, 50))
        height = width * self.picture[1] / self.picture[0]
        centre = self.frame.centre
        rect = Rect(centre[0] - width * x / 100, centre[1] - height * y / 100, width, height)
        kept = self._kept_in_sight(rect, covering=bool(view and view.radius))
        if not (view and view.radius):
            return kept
        # Near the picture's edge the ring moves aside to fill the frame, but stays well within it.
        reach = width * view.radius / 100 * 1.1
        across = max(0, self.frame.width / 2 - reach)
        down = max(0, self.frame.height / 2 - reach)
        return rect._replace(
            x=min(rect.x + across, max(rect.x - across, kept.x)),
            y=min(rect.y + down, max(rect.y - down, kept.y)),
        )

    def glide(self, goal: Rect, now: float, seconds: float) -> None:
        self._start = self.rect
        self._goal = goal
        self._began = now
        self._seconds = seconds
        self.step(now)

    def step(self, now: float) -> None:
        if now - self._began >= self._seconds:
            self.rect = self._goal
        else:
            share = ease((now - self._began) / self._seconds)
            self.rect = Rect(*(a + (b - a) * share for a, b in zip(self._start, self._goal, strict=True)))

    def drag(self, across: float, down: float, factor: float, about: tuple[float, float]) -> None:
        moved = self.rect._replace(x=self.rect.x + across, y=self.rect.y + down)
        self.glide(self._scaled(moved, factor, about), 0, 0)

    def zoom_by(
        self, factor: float, now: float, seconds: float, about: tuple[float, float] | None = None
    ) -> None:
        self.glide(self._scaled(self._goal, factor, about or self.frame.centre), now, seconds)

    def _as_shown(self, at: tuple[float, float]) -> tuple[float, float]:
        return (100 - at[1], at[0]) if self.turned else at

    def point(self, at: tuple[float, float]) -> tuple[float, float]:
        """A position in percent, on the screen."""
        x, y = self._as_shown(at)
        return self.rect.x + self.rect.width * x / 100, self.rect.y + self.rect.height * y / 100

    def length(self, percent: float) -> float:
        """A part of the picture's own width, on the screen."""
        return (self.rect.height if self.turned else self.rect.width) * percent / 100

    def share(self, x: float, y: float) -> tuple[float, float]:
        """A point of the screen, from 0 to 1 across and down the picture."""
        across, down = (x - self.rect.x) / self.rect.width, (y - self.rect.y) / self.rect.height
        return (down, 1 - across) if self.turned else (across, down)

    def _scaled(self, rect: Rect, factor: float, about: tuple[float, float]) -> Rect:
        factor = min(self._closest, max(min(self._fitted, rect.width), rect.width * factor)) / rect.width
        x, y = about
        scaled = Rect(
            x + (rect.x - x) * factor, y + (rect.y - y) * factor, rect.width * factor, rect.height * factor
        )
        return self._kept_in_sight(scaled)

    def _kept_in_sight(self, rect: Rect, covering: bool = False) -> Rect:
        """The closer the camera, the farther an edge may come into the frame, unless it is to be covered."""
        slack = 0 if covering else min(0.3, max(0, rect.width / self._fitted - 1) * 0.3)

        def held(start: float, length: float, frame_start: float, frame_length: float) -> float:
            middle = frame_start + (frame_length - length) / 2
            play = max(0, length - frame_length) / 2 + slack * min(length, frame_length)
            return min(middle + play, max(middle - play, start))

        frame = self.frame
        return rect._replace(
            x=held(rect.x, rect.width, frame.x, frame.width),
            y=held(rect.y, rect.height, frame.y, frame.height),
        )
