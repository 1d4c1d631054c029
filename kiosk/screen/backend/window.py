"""Opens the one window, and refuses to run where nobody could see it."""

import ctypes
import os
import sys
import time
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

from kivy.config import Config

from kiosk.exhibit.errors import UserError
from kiosk.screen.backend.adapter import import_window, sdl, sdl_error
from kiosk.screen.input.orientation import MOST_PIXELS

_INIT_VIDEO = 0x20
_LAST_INPUT_EVENT = 0x7FF
_FULLSCREEN_DESKTOP = 0x1001
_FULL_HD = 1920
_CAN_WAIT = ("x11", "wayland", "windows", "cocoa")
_GLANCE_SECONDS = 0.025
_CONTEXT_MAJOR = 17
_CONTEXT_MINOR = 18
_CONTEXT_PROFILE = 21
_PROFILE_ES = 4


class NoDisplay(UserError):
    """The message says what is missing."""


def _choose_driver() -> str | None:
    """Left to itself, SDL would quietly draw off screen when it finds no display."""
    if sys.platform != "linux":
        return None
    if chosen := os.environ.get("SDL_VIDEODRIVER"):
        return chosen
    if os.environ.get("DISPLAY"):
        return "x11"
    if os.environ.get("WAYLAND_DISPLAY"):
        return "wayland"
    if any(status.read_text().strip() == "connected" for status in Path("/sys/class/drm").glob("*/status")):
        return "kmsdrm"
    raise NoDisplay("there is no display")


def start_video() -> str | None:
    """Loads the drivers without showing anything. Other threads can run meanwhile, as they cannot while
    Kivy opens its window. Doing it twice does no harm."""
    if driver := _choose_driver():
        os.environ["SDL_VIDEODRIVER"] = driver
    if sdl.SDL_Init(_INIT_VIDEO):
        raise NoDisplay(f"the display cannot be opened ({sdl_error()})")
    if os.environ.get("KIVY_GRAPHICS") == "gles":
        for attribute, value in ((_CONTEXT_PROFILE, _PROFILE_ES), (_CONTEXT_MAJOR, 2), (_CONTEXT_MINOR, 0)):
            sdl.SDL_GL_SetAttribute(attribute, value)
    if driver == "x11":
        sdl.SDL_GL_LoadLibrary(None)
    return driver


def open_window(size: tuple[int, int] | None, windowed: bool, unseen: bool = False) -> Any:
    """Kivy's Window. With KIVY_GRAPHICS=gles it has a real OpenGL ES 2 context."""
    if unseen and sys.platform == "linux":
        os.environ["SDL_VIDEODRIVER"] = "offscreen"
    driver = start_video()
    full = not (windowed or unseen)
    if full and not size and driver == "kmsdrm":
        size = smaller_mode(*_desktop_size())
    if size:
        width, height = size
    elif full:
        width, height = _desktop_size()
    else:
        width, height = 1280, 720
    graphics = {
        "width": width,
        "height": height,
        # Under X the size and position fill the screen, until `rise_over_desktop` can be afforded.
        "fullscreen": "auto" if full and not size and driver != "x11" else "0",
        "borderless": int(full),
        "position": "custom" if full else "auto",
        "left": 0,
        "top": 0,
        "resizable": int(windowed),
        "show_cursor": int(not full),
        "allow_screensaver": 0,
        "multisamples": 0,
        "vsync": 0 if unseen else 1,
        "maxfps": 0,
        "window_state": "hidden" if unseen and sys.platform != "linux" else "visible",
    }
    for name, setting in graphics.items():
        Config.set("graphics", name, str(setting))
    Config.set("kivy", "exit_on_escape", "0")
    # Without this hook, Kivy on Windows opens a "Fatal Error" box and exits.
    vars(sys)["_kivy_opengl_required_func"] = _refuse_opengl
    window = import_window()
    if window is None:
        _refuse_opengl()
    return window


def _refuse_opengl(*versions: object) -> NoReturn:
    raise NoDisplay("the display has no working OpenGL 2")


def smaller_mode(width: int, height: int) -> tuple[int, int] | None:
    """What to ask of a 4K screen. Under KMSDRM, SDL then sets the nearest mode that is no smaller."""
    if width * height <= MOST_PIXELS:
        return None
    scale = _FULL_HD / max(width, height)
    return round(width * scale), round(height * scale)


def graphics() -> tuple[str, str]:
    """The open window's video driver and renderer."""
    from kivy.graphics.opengl import GL_RENDERER, glGetString

    return video_driver(), glGetString(GL_RENDERER).decode(errors="replace")


def rise_over_desktop() -> None:
    """Covers a window manager's panels. SDL waits a tenth of a second for its answer."""
    if video_driver() == "x11":
        sdl.SDL_SetWindowFullscreen(sdl.SDL_GL_GetCurrentWindow(), _FULLSCREEN_DESKTOP)


def await_input(seconds: float) -> None:
    end = time.monotonic() + seconds
    if video_driver() in _CAN_WAIT and seconds > _GLANCE_SECONDS:
        sdl.SDL_WaitEventTimeout(None, round(seconds * 1000))
        return
    # With no desktop to wake it, SDL's own wait would look a thousand times a second.
    while (left := end - time.monotonic()) > 0:
        time.sleep(min(left, _GLANCE_SECONDS))
        sdl.SDL_PumpEvents()
        if sdl.SDL_HasEvents(0, _LAST_INPUT_EVENT):
            return


@cache
def video_driver() -> str:
    return str(sdl.SDL_GetCurrentVideoDriver().decode().lower())


def touch_devices() -> int:
    return int(sdl.SDL_GetNumTouchDevices())


def _desktop_size() -> tuple[int, int]:
    bounds = (ctypes.c_int * 4)()
    if sdl.SDL_GetDisplayBounds(0, bounds):
        raise NoDisplay("no monitor is connected")
    return bounds[2], bounds[3]
