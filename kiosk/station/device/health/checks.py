"""The checks behind `kiosk doctor`, the staff screen and the metrics."""

import datetime
import os
import re
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import field
from pathlib import Path
from typing import Literal

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.problems import Problem, has_errors
from kiosk.screen.input.orientation import MOST_PIXELS
from kiosk.station.device.health.machine import Machine
from kiosk.station.device.health.status import Status
from kiosk.station.device.health.wording import sentence, sentences
from kiosk.station.device.settings.boot import taken_files
from kiosk.station.device.settings.choices import inspect_choices
from kiosk.station.device.settings.file import read_settings
from kiosk.station.device.settings.model import NO_SOUND, DeviceSettings

Level = Literal["ok", "warning", "fault", "unknown"]

# The status file is written every half minute.
_FROZEN_SECONDS = 90
_WARM = 75
_HOT = 80
_FULL_BYTES = 50 * 10**6
_FILLING_BYTES = 500 * 10**6
_SOFTWARE = re.compile("llvmpipe|softpipe|swrast|software", re.IGNORECASE)
_INVISIBLE = ("offscreen", "dummy")
_VOLATILE = ("overlay", "tmpfs")


@frozen
class Result:
    """What one check found, and what to do about it."""

    check: str
    status: Level
    found: str
    remedy: str = ""


def _result(check: str, status: Level, key: str, /, remedy: str = "", **values: str | float) -> Result:
    """`key` and `remedy` name sentences. Without a `remedy` it has its own, if there is one."""
    remedy = remedy or f"{key}_remedy"
    advice = sentence(remedy, **values) if remedy in sentences() else ""
    return Result(check, status, sentence(key, **values), advice)


def free_bytes(folder: Path) -> int | None:
    try:
        return shutil.disk_usage(folder).free
    except OSError:
        return None


@frozen
class Doctor:
    """Runs every check of a device."""

    state: Path
    settings_file: Path | None
    is_doubtful: Callable[[datetime.datetime], bool]
    # Given the release that is on show, if that is known.
    content: Callable[[str | None], Result]
    counts: Callable[[], Result]
    machine: Machine = field(default_factory=Machine)
    wall_clock: Callable[[], datetime.datetime] = lambda: datetime.datetime.now(datetime.UTC)
    monotonic: Callable[[], float] = time.monotonic

    def is_current(self, status: Status) -> bool:
        """A status file can outlive its kiosk, and even the boot that it was written in."""
        return self.machine.is_running(status.pid) and status.drawn <= self.monotonic()

    def findings(self, status: Status | None) -> list[Result]:
        settings, problems = read_settings(self.settings_file, self.state)
        return [
            self._app(status),
            self._display(status),
            _renderer(status),
            self._touch(status),
            self._sound(status, settings),
            self._overlay(),
            self._storage(),
            self._clock(settings),
            self._power(),
            self._heat(),
            self._watchdog(status),
            self._settings(settings, problems),
            *self._boot(),
            self._choices(),
            self.counts(),
            self.content(status.release if status else None),
        ]

    def _settings(self, settings: DeviceSettings, problems: list[Problem]) -> Result:
        if not problems:
            file = str(self.settings_file) if self.settings_file else sentence("config_defaults")
            key = "config_pin" if settings.staff_pin else "config_no_pin"
            return _result("settings", "ok", key, file=file)
        remedy = "config_errors_remedy" if has_errors(problems) else "config_warnings_remedy"
        return _mistakes("settings", problems, remedy)

    def _boot(self) -> list[Result]:
        files = taken_files(self.state)
        problems = [problem for _, of_file in files.values() for problem in of_file]
        if problems:
            return [_mistakes("boot", problems, "card_remedy")]
        return [_result("boot", "ok", "card_seen", files=", ".join(files))] if files else []

    def _choices(self) -> Result:
        choices, loss = inspect_choices(self.state)
        hidden = ", ".join(sorted(choices.hidden)) or sentence("choices_none")
        keys = len(choices.learned)
        if loss:
            return _result("choices", "warning", "choices_lost", loss=loss, hidden=hidden, keys=keys)
        return _result("choices", "ok", "choices_kept", hidden=hidden, keys=keys)

    def _app(self, status: Status | None) -> Result:
        log = str(self.state / "logs/kiosk.log")
        if status is None:
            return _result("app", "fault", "app_stopped", log=log)
        still = self.monotonic() - status.drawn
        if still > _FROZEN_SECONDS:
            return _result("app", "fault", "app_frozen", seconds=round(still), log=log)
        hours, minutes = divmod(int(status.drawn - status.started) // 60, 60)
        running = sentence("app_running", hours=hours, minutes=minutes)
        if status.errors:
            return _result("app", "warning", "app_errors", running=running, count=status.errors, log=log)
        if status.asleep:
            return Result("app", "ok", sentence("app_asleep", running=running))
        return Result("app", "ok", running)

    def _display(self, status: Status | None) -> Result:
        screens = self.machine.screens()
        if status and status.driver in _INVISIBLE:
            return _result("display", "fault", "display_unseen", driver=status.driver)
        # Some monitors drop off their cable while they sleep, and a desktop answers for its own screens.
        excused = status and (status.asleep or status.driver != "kmsdrm")
        if not screens and not excused:
            return _result("display", "fault", "display_none")
        if status is None:
            return Result("display", "ok", ", ".join(screens) + ".")
        size = f"{status.width}x{status.height}"
        named = "".join(f"{screen}, " for screen in screens)
        if status.driver == "kmsdrm" and status.width * status.height > MOST_PIXELS:
            return _result("display", "warning", "display_large", size=size)
        return _result("display", "ok", "display_drawn", screens=named, size=size, driver=status.driver)

    def _touch(self, status: Status | None) -> Result:
        panels = self.machine.touch_panels()
        if not panels:
            return _result("touch", "fault", "panel_none")
        as_mouse, name = panels[0]
        if as_mouse:
            return _result("touch", "warning", "panel_mouse", name=name)
        if status and status.driver == "kmsdrm" and not status.touch_devices:
            return _result("touch", "fault", "panel_unread", name=name)
        return Result("touch", "ok", f"{name}.")

    def _sound(self, status: Status | None, settings: DeviceSettings) -> Result:
        chosen = settings.sound_device
        cards = self.machine.sound_cards()
        if chosen == NO_SOUND:
            return _result("sound", "ok", "audio_off")
        if not cards:
            return _result("sound", "fault", "audio_none", none=NO_SOUND)
        device = chosen or sentence("audio_default")
        names = " ".join(self.machine.sound_outputs())
        card = re.search(r"CARD=([^,]+)", chosen)
        if card and card[1] not in cards:
            return _result("sound", "fault", "audio_missing", "audio_choose", device=device, names=names)
        if status and status.sound is False:
            return _result("sound", "fault", "audio_unopened", "audio_choose", device=device, names=names)
        return _result("sound", "ok", "audio_fine", device=device, names=names)

    def _overlay(self) -> Result:
        root = self.machine.mount_of(Path("/"))
        if root is None:
            return _result("overlay", "unknown", "overlay_unknown")
        if root.kind == "overlay":
            return _result("overlay", "ok", "overlay_locked")
        key = "overlay_failed" if self.machine.wants_overlay() else "overlay_open"
        return _result("overlay", "fault", key)

    def _storage(self) -> Result:
        folder = str(self.state)
        mount = self.machine.mount_of(self.state.resolve())
        free = free_bytes(self.state)
        if free is None:
            return _result("storage", "fault", "storage_missing", "storage_remount", folder=folder)
        if mount and mount.kind in _VOLATILE:
            return _result("storage", "fault", "storage_volatile", "storage_remount", folder=folder)
        if mount and not mount.writable:
            return _result("storage", "fault", "storage_read_only", folder=folder)
        if not os.access(folder, os.W_OK):
            return _result("storage", "fault", "storage_forbidden", folder=folder)
        megabytes = round(free / 1e6)
        if free < _FILLING_BYTES:
            level: Level = "fault" if free < _FULL_BYTES else "warning"
            return _result(
                "storage", level, "storage_filling", megabytes=megabytes, cache=str(self.state / "cache")
            )
        return _result("storage", "ok", "storage_fine", megabytes=megabytes)

    def _clock(self, settings: DeviceSettings) -> Result:
        moment = self.wall_clock()
        hours = settings.hours
        local = f"{moment.astimezone(settings.zone):%Y-%m-%d %H:%M %Z}"
        if self.is_doubtful(moment):
            if hours:
                return _result("clock", "fault", "time_sleepless", "time_remedy", time=local)
            return _result("clock", "warning", "time_doubtful", "time_remedy", time=local)
        if self.machine.will_forget_time():
            return _result("clock", "warning", "time_no_battery", "time_remedy", time=local)
        if not hours:
            return Result("clock", "ok", f"{local}.")
        return _result("clock", "ok", "time_open" if hours.is_open(moment) else "time_closed", time=local)

    def _power(self) -> Result:
        low = self.machine.under_voltage()
        if low is None:
            return _result("power", "unknown", "power_unknown")
        if any(low):
            return _result("power", "fault", "power_low" if low[0] else "power_dipped", "power_remedy")
        return _result("power", "ok", "power_fine")

    def _heat(self) -> Result:
        celsius = self.machine.celsius()
        if celsius is None:
            return _result("heat", "unknown", "heat_unknown")
        if celsius < _WARM:
            return Result("heat", "ok", f"{celsius:.0f} °C.")
        level: Level = "fault" if celsius >= _HOT else "warning"
        return _result("heat", level, "heat_high", celsius=round(celsius), limit=_HOT)

    def _watchdog(self, status: Status | None) -> Result:
        if status is None:
            return _result("watchdog", "unknown", "app_unknown")
        seconds = status.watchdog_seconds
        if not seconds:
            return _result("watchdog", "fault", "watchdog_none")
        if not self.machine.has_armed_watchdog():
            return _result("watchdog", "warning", "watchdog_partial", seconds=seconds)
        return _result("watchdog", "ok", "watchdog_fine", seconds=seconds)


def _mistakes(check: str, problems: list[Problem], remedy: str) -> Result:
    level: Level = "fault" if has_errors(problems) else "warning"
    return Result(check, level, "\n".join(map(str, problems)), sentence(remedy))


def _renderer(status: Status | None) -> Result:
    if status is None:
        return _result("renderer", "unknown", "app_unknown")
    if _SOFTWARE.search(status.renderer):
        return _result("renderer", "fault", "renderer_software", name=status.renderer)
    return Result("renderer", "ok", f"{status.renderer}.")


def as_text(findings: Sequence[Result]) -> str:
    lines = []
    for finding in findings:
        mark = finding.status.upper() if finding.status == "fault" else finding.status
        first, *rest = (*finding.found.splitlines(), *finding.remedy.splitlines())
        lines += [f"{mark:<9}{finding.check:<10}{first}", *(" " * 19 + line for line in rest)]
    return "\n".join(lines)
