"""Everything that reaches past Kivy's public interface. A new Kivy or SDL should break only this file."""

import ctypes
import gc
import struct
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import POINTER, c_char_p, c_double, c_int, c_int64, c_uint16, c_void_p
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, cast

import kivy

# What each C function returns and takes, unless that is nothing but ints.
SIGNATURES: dict[str, tuple[Any, ...]] = {
    "SDL_GetError": (c_char_p,),
    "SDL_GetCurrentVideoDriver": (c_char_p,),
    "SDL_GL_GetCurrentWindow": (c_void_p,),
    "SDL_GL_GetProcAddress": (c_void_p, c_char_p),
    "SDL_SetWindowFullscreen": (c_int, c_void_p, c_int),
    "SDL_GetTouchDevice": (c_int64, c_int),
    "SDL_GetNumTouchFingers": (c_int, c_int64),
    # The struct begins with the finger's id.
    "SDL_GetTouchFinger": (POINTER(c_int64), c_int64, c_int),
    "SDL_RWFromConstMem": (c_void_p, c_char_p, c_int),
    "Mix_OpenAudio": (c_int, c_int, c_uint16, c_int, c_int),
    "Mix_LoadMUS_RW": (c_void_p, c_void_p, c_int),
    "Mix_MusicDuration": (c_double, c_void_p),
    "Mix_PlayMusic": (c_int, c_void_p, c_int),
    "Mix_GetMusicPosition": (c_double, c_void_p),
    "Mix_FreeMusic": (None, c_void_p),
    "Mix_LoadWAV_RW": (c_void_p, c_void_p, c_int),
    "Mix_VolumeChunk": (c_int, c_void_p, c_int),
    "Mix_PlayChannelTimed": (c_int, c_int, c_void_p, c_int, c_int),
    "Mix_FreeChunk": (None, c_void_p),
}
# Windows looks only in the library it is asked; other systems look in what that links to as well.
_DLLS = {"SDL": "SDL2.dll", "Mix": "SDL2_mixer.dll"}
_EXTENSIONS = {"SDL": "core/window/_window_sdl2*.so", "Mix": "core/audio/audio_sdl2*.so"}
_FINGER = {"down": 0x700, "up": 0x701, "move": 0x702}
_MOUSE = {"down": 0x401, "up": 0x402}
_KEY = {"down": 0x300, "up": 0x301}
_EVENT_BYTES = 56
# Kivy's window imports these for an event loop, widgets and input that the kiosk never uses. Each stand-in
# has the names that Kivy takes from it.
_UNUSED_MODULES = {
    "asyncio": SimpleNamespace(wait_for=None),
    "kivy.uix.behaviors": SimpleNamespace(FocusBehavior=None),
    "kivy.input.providers": SimpleNamespace(),
}


class _Functions:
    """The C functions of the SDL and SDL_mixer that Kivy brings, each bound when first asked for."""

    def __getattr__(self, name: str) -> Any:
        folder = Path(kivy.__file__).parent
        part = name[:3]
        file = _DLLS[part] if sys.platform == "win32" else str(next(folder.glob(_EXTENSIONS[part])))
        function = ctypes.CDLL(file)[name]
        if name in SIGNATURES:
            function.restype, *argtypes = SIGNATURES[name]
            function.argtypes = argtypes
        setattr(self, name, function)
        return function


sdl = _Functions()


def sdl_error() -> str:
    return str(sdl.SDL_GetError().decode(errors="replace"))


def push_finger(phase: str, finger: int, across: float, down: float) -> None:
    """Queues an event as a touchscreen would. `across` and `down` run from 0 to 1."""
    _push("IIqqfffff", _FINGER[phase], 0, 1, finger, across, down, 0, 0, 1)


def push_mouse(phase: str, button: int, x: int, y: int) -> None:
    _push("IIIIBBBBii", _MOUSE[phase], 0, 0, 0, button, phase == "down", 1, 0, x, y)


def push_key(phase: str, scancode: int) -> None:
    _push("IIIBBBBiiH", _KEY[phase], 0, 0, phase == "down", 0, 0, 0, scancode, 0, 0)


def _push(layout: str, *values: float) -> None:
    if sdl.SDL_PushEvent(struct.pack(layout, *values).ljust(_EVENT_BYTES, b"\0")) != 1:
        raise OSError(f"SDL refused an event: {sdl_error()}")


def fingers_down() -> list[tuple[int, int]]:
    """The ids of each touched panel and of its first finger."""
    panels = map(sdl.SDL_GetTouchDevice, range(sdl.SDL_GetNumTouchDevices()))
    touched = filter(sdl.SDL_GetNumTouchFingers, panels)
    return [(panel, sdl.SDL_GetTouchFinger(panel, 0)[0]) for panel in touched]


def take_input(window: Any) -> list[tuple[Any, ...]]:
    """SDL's input events since the last call, each a name and its values. Kivy never sees them."""
    if not isinstance(window._win, _EventTap):
        window._win = _EventTap(window._win)
    window.mainloop()
    events = window._win.taken
    window._win.taken = []
    return list(events)


def pixels_per_point(window: Any) -> float:
    return float(window._density)


def is_resizing(window: Any) -> bool:
    return window._do_resize_ev is not None and bool(window._do_resize_ev.is_triggered)


def import_window() -> Any:
    """Kivy's Window, which opens as it is imported. None if it cannot."""
    # Kivy collects garbage as it sets OpenGL up, and need not search all that has been imported so far.
    gc.freeze()
    try:
        with _unused_modules_skipped():
            _skip_widget_rules()
            from kivy.core.window import Window
    finally:
        gc.unfreeze()
    return Window


@contextmanager
def _unused_modules_skipped() -> Iterator[None]:
    """Whatever imports one of them afterwards gets the real module."""
    skipped = []
    # Only a device's launch is worth it, and on Windows the window does use an input module.
    if sys.platform == "linux":
        skipped = [name for name in _UNUSED_MODULES if name not in sys.modules]
    for name in skipped:
        sys.modules[name] = cast(ModuleType, _UNUSED_MODULES[name])
    try:
        yield
    finally:
        for name in skipped:
            del sys.modules[name]


def _skip_widget_rules() -> None:
    """Kivy's window would parse the style sheet of every stock widget, a tenth of the time to start."""
    import kivy.resources

    own = kivy.kivy_data_dir
    kivy.kivy_data_dir = str(Path(__file__).parent)
    try:
        import kivy.lang
    finally:
        kivy.kivy_data_dir = own


class _EventTap:
    """Stands in for Kivy's SDL window: keeps input for the kiosk and hands on only news of the window."""

    def __init__(self, window: Any) -> None:
        self._window = window
        self.taken: list[tuple[Any, ...]] = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self._window, name)

    def poll(self) -> Any:
        event = self._window.poll()
        if not event or event[0].startswith("window"):
            return event
        self.taken.append(event)
        return None
