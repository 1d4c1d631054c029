"""What a finger, a mouse or a key did, in the screen's own pixels from its top left."""

from typing import Literal

from kiosk.exhibit.frozen import frozen

Phase = Literal["down", "move", "up", "cancel"]
MOUSE = -1


@frozen
class Touch:
    phase: Phase
    finger: int
    x: float
    y: float

    @property
    def point(self) -> tuple[float, float]:
        return self.x, self.y


@frozen
class Key:
    scancode: int


Signal = Touch | Key
