"""Where frames go and signals come from: the real window, or a buffer of any size."""

from typing import Any

from kivy.clock import Clock
from kivy.graphics import (
    ClearBuffers,
    ClearColor,
    Fbo,
    InstructionGroup,
    PopMatrix,
    PushMatrix,
    Rotate,
    Scale,
    Translate,
)
from PIL import Image

from kiosk.layout.marks import Colour, Rect
from kiosk.screen.backend.adapter import is_resizing, pixels_per_point, take_input
from kiosk.screen.backend.window import video_driver
from kiosk.screen.input.orientation import Orientation
from kiosk.screen.input.signals import MOUSE, Key, Phase, Signal, Touch

_FINGER_PHASES: dict[str, Phase] = {"fingerdown": "down", "fingermotion": "move", "fingerup": "up"}
_LEFT_BUTTON = 1
# Some panels report each touch as a mouse click too, this soon after it.
_ECHO_SECONDS = 0.4


class Display:
    """`root` is drawn with y running down. Kivy's own input is bypassed, because on Linux it drops SDL's
    fingers, and it merges a quick press, move and release into one position."""

    def __init__(self, window: Any, orientation: Orientation | None = None) -> None:
        self.orientation = orientation or Orientation()
        self.root = InstructionGroup()
        self.closed = False
        self._window = window
        self._origin = Translate(0, 0)
        self._turned = InstructionGroup()
        self._turn = Rotate(angle=self.orientation.rotation, axis=(0, 0, 1))
        for instruction in (PushMatrix(), self._origin, Scale(1, -1, 1), self._turn, self.root, PopMatrix()):
            self._turned.add(instruction)
        self._held_keys: set[int] = set()
        self._mouse_at: tuple[float, float] | None = None
        self._single: set[tuple[int, float, float]] = set()
        self._last_finger = -_ECHO_SECONDS
        self._attach()

    def orient(self, orientation: Orientation) -> None:
        if orientation != self.orientation:
            self.orientation = orientation
            self._turn.angle = orientation.rotation
            self._place_origin()

    def _attach(self) -> None:
        self._window.canvas.add(self._turned)
        self._window.set_title("Fight Fossils")

    @property
    def window_size(self) -> tuple[int, int]:
        width, height = self._window.size
        return int(width), int(height)

    @property
    def size(self) -> tuple[int, int]:
        """The upright picture's."""
        return self.orientation.upright(self.window_size)

    def in_window(self, rect: Rect) -> Rect:
        """Where a part of the upright picture is drawn."""
        (width, height) = self.size
        (across, down) = self.window_size
        x, y = self.orientation.on_screen(rect.x / width, rect.y / height)
        far_x, far_y = self.orientation.on_screen(rect.right / width, rect.bottom / height)
        return Rect(
            min(x, far_x) * across, min(y, far_y) * down, abs(far_x - x) * across, abs(far_y - y) * down
        )

    def _in_picture(self, x: float, y: float) -> tuple[float, float]:
        (across, down) = self.orientation.touched(x, y)
        (width, height) = self.size
        return min(max(across * width, 0), width - 1), min(max(down * height, 0), height - 1)

    def _place_origin(self) -> None:
        (x, y) = self.orientation.on_screen(0, 0)
        (width, height) = self.window_size
        origin = (x * width, (1 - y) * height)
        if tuple(self._origin.xy) != origin:
            self._origin.xy = origin

    def tick(self) -> None:
        """Kivy frees textures and finishes resizing on its clock."""
        Clock.tick()
        Clock.tick_draw()

    def poll(self, now: float) -> list[Signal]:
        events = take_input(self._window)
        if video_driver() == "kmsdrm":
            from kiosk.screen.backend.single_touch import positions

            before = self._single
            self._single = set(positions())
            events += [("fingermotion", *position) for position in self._single - before]
        return [signal for event in events for signal in self._signals(event, now)]

    def _signals(self, event: tuple[Any, ...], now: float) -> list[Signal]:
        name = event[0]
        if name == "quit":
            self.closed = True
        elif name in _FINGER_PHASES:
            self._last_finger = now
            echoed = self._mouse_at
            self._mouse_at = None
            cancelled = [Touch("cancel", MOUSE, *echoed)] if echoed else []
            return [*cancelled, Touch(_FINGER_PHASES[name], event[1], *self._in_picture(*event[2:4]))]
        elif name == "keyup":
            self._held_keys.discard(event[3])
        elif name == "keydown" and event[3] not in self._held_keys:
            self._held_keys.add(event[3])
            return [Key(event[3])]
        elif name.startswith(("mousebutton", "mousemotion")) and now - self._last_finger >= _ECHO_SECONDS:
            return self._mouse(name, *event[1:])
        return []

    def _mouse(self, name: str, x: float, y: float, button: int = _LEFT_BUTTON) -> list[Signal]:
        if button != _LEFT_BUTTON or (name != "mousebuttondown" and self._mouse_at is None):
            return []
        density = pixels_per_point(self._window)
        (width, height) = self.window_size
        at = self._in_picture(x * density / width, y * density / height)
        if name == "mousebuttonup":
            self._mouse_at = None
            return [Touch("up", MOUSE, *at)]
        self._mouse_at = at
        phase: Phase = "down" if name == "mousebuttondown" else "move"
        return [Touch(phase, MOUSE, *at)]

    def present(self, ground: Colour) -> bool:
        """Draws a frame, if anything has changed."""
        window = self._window
        self._place_origin()
        if tuple(window.clearcolor) != ground:
            window.clearcolor = ground
        if not window.canvas.needs_redraw and not is_resizing(window):
            return False
        self.tick()
        window.dispatch("on_draw")
        window.dispatch("on_flip")
        return True

    def close(self) -> None:
        self._window.canvas.remove(self._turned)


class Offscreen(Display):
    """Takes signals like the window, and draws only when photographed."""

    def __init__(self, window: Any, size: tuple[int, int], orientation: Orientation | None = None) -> None:
        self._size = size
        self._ground = ClearColor(0, 0, 0, 1)
        super().__init__(window, orientation)

    def _attach(self) -> None:
        self._place_origin()
        self._buffer = Fbo(size=self._size, with_depthbuffer=True)
        for instruction in (self._ground, ClearBuffers(clear_depth=True), self._turned):
            self._buffer.add(instruction)

    @property
    def window_size(self) -> tuple[int, int]:
        return self._size

    def present(self, ground: Colour) -> bool:
        self._ground.rgba = ground
        self.tick()
        return False

    def draw(self) -> None:
        self._buffer.ask_update()
        self._buffer.draw()

    def photograph(self) -> Image.Image:
        self.draw()
        return Image.frombytes("RGB", self._size, self._buffer.pixels, "raw", "RGBX", 0, -1)

    def close(self) -> None:
        self._buffer.clear()
