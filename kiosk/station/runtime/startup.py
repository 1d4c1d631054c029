"""Wires a station together and runs it. Late imports keep work from delaying the first picture."""

import argparse
import gc
import logging
import os
import signal
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import has_errors
from kiosk.screen.audio.mixer import Player, choose_device
from kiosk.screen.backend.window import NoDisplay, await_input, open_window, rise_over_desktop, start_video
from kiosk.screen.speech.speaker import Speaker
from kiosk.station.device.logs import LogFile
from kiosk.station.device.settings.choices import read_choices
from kiosk.station.device.settings.file import read_settings
from kiosk.station.device.settings.model import NO_SOUND, DeviceSettings, find_settings
from kiosk.station.device.sleep import SleepSchedule
from kiosk.station.device.watchdog import Watchdog
from kiosk.store.releases.folder import open_folder
from kiosk.store.releases.live import LiveRelease
from kiosk.store.usage.clock import is_doubtful
from kiosk.store.usage.store import UsageStore

if TYPE_CHECKING:
    from kiosk.screen.backend.display import Display
    from kiosk.station.device.settings.boot import BootFiles
    from kiosk.station.runtime.station import Station

log = logging.getLogger(__name__)


def run_station(arguments: argparse.Namespace, watchdog: Watchdog, log_file: LogFile) -> bool:
    """True if staff asked for a restart."""
    boot = _take_boot_files(arguments, watchdog)
    settings_file = arguments.config or find_settings(arguments.state)
    settings = _settings(
        settings_file, arguments.state, by_hand=bool(arguments.config) and not watchdog.supervised
    )
    with ExitStack() as stack:
        # Drivers and fonts load without the interpreter lock, so the other thread runs Python meanwhile.
        with ThreadPoolExecutor(1) as helper:
            reading = helper.submit(_open_content, arguments, stack)
            # No other library can load while a driver does, so the pure Python comes first.
            for module in ("kiosk.visit.visit", "kiosk.layout.compose"):
                helper.submit(import_module, module)
            # A missing display is told when the window is opened, after any problems in the exhibit.
            with suppress(NoDisplay):
                start_video()
            exhibit, live = reading.result()
            helper.submit(_load_fonts, exhibit)
            window = _open_window(arguments)
        # Only now, because two threads must not import the same package at once.
        from kiosk.screen.backend.display import Display

        display = Display(window, settings.orientation)
        player = _open_player(settings)
        for stop in (signal.SIGTERM, signal.SIGINT):
            signal.signal(stop, lambda *_: setattr(display, "closed", True))
        station = _open_station(arguments, settings, exhibit, live, display, player, stack)
        log.info("showing the exhibit in %s", exhibit.root)
        while not (station.kiosk.warmed_up or station.asleep or display.closed):
            await_input(_turn(station, watchdog))
        if not (arguments.windowed or arguments.size):
            rise_over_desktop()

        from kiosk.station.runtime.monitoring import equip

        station.equipment = stack.enter_context(
            equip(arguments, settings, settings_file, station, display, player, watchdog, log_file, boot)
        )
        station.offer_set_up(time.monotonic())
        gc.enable()
        while not (display.closed or station.restarting):
            await_input(_turn(station, watchdog))
        return station.restarting


def _take_boot_files(arguments: argparse.Namespace, watchdog: Watchdog) -> "BootFiles | None":
    if not (arguments.boot or watchdog.supervised):
        return None
    from kiosk.station.device.settings.boot import FOLDER
    from kiosk.station.runtime.boot import take_small_files

    return take_small_files(arguments.boot or FOLDER, arguments.config, arguments.state)


def _settings(path: Path | None, state: Path, by_hand: bool) -> DeviceSettings:
    """Someone at a terminal can mend a mistake. A gallery is better served by what can be read."""
    settings, problems = read_settings(path, state)
    if by_hand and has_errors(problems):
        raise UserError(f"the settings in {path} have errors. Mend them and try again.", problems)
    for problem in problems:
        log.warning("%s", problem)
    return settings


def _open_content(arguments: argparse.Namespace, stack: ExitStack) -> tuple[Exhibit, LiveRelease | None]:
    if arguments.exhibit:
        return open_folder(arguments.exhibit, arguments.state / "cache", cached=True), None
    live = LiveRelease(arguments.state, hidden=lambda: read_choices(arguments.state).hidden)
    return stack.enter_context(closing(live)).exhibit, live


def _load_fonts(exhibit: Exhibit) -> None:
    """The kiosk is later given the same typesetter, or meets the same fault."""
    from kiosk.layout.lettering import open_typesetter

    open_typesetter(exhibit.settings.theme.fonts)


def _open_window(arguments: argparse.Namespace) -> Any:
    try:
        return open_window(arguments.size, arguments.windowed)
    except NoDisplay as fault:
        raise UserError(
            f"{fault}, so nobody could see the kiosk. Connect a screen, "
            "or draw its pages to files with: kiosk proof --out DIR"
        ) from None


def _open_player(settings: DeviceSettings) -> Player | None:
    if settings.sound_device == NO_SOUND:
        return None
    if settings.sound_device:
        choose_device(settings.sound_device)
    return Player()


def _open_station(
    arguments: argparse.Namespace,
    settings: DeviceSettings,
    exhibit: Exhibit,
    live: LiveRelease | None,
    display: "Display",
    player: Player | None,
    stack: ExitStack,
) -> "Station":
    from kiosk.screen.input.trace import Trace
    from kiosk.station.runtime.app import Kiosk, Services
    from kiosk.station.runtime.station import Station, StationServices

    state = arguments.state
    trace = None
    if arguments.trace:
        trace = Trace(stack.enter_context(arguments.trace.open("a", encoding="utf-8")), display.in_window)
    usage = stack.enter_context(closing(UsageStore(state, settings.local_time)))

    @contextmanager
    def open_kiosk(shown: Exhibit, keys: Mapping[int, str]) -> Iterator[Kiosk]:
        with ExitStack() as own:
            speaker = own.enter_context(closing(Speaker(shown, state, player))) if player else None
            services = Services(
                state / "cache", usage.record, usage.tally, speaker, trace, keys, player=player
            )
            yield own.enter_context(closing(Kiosk(shown, display, services)))

    schedule = SleepSchedule(settings.hours, is_doubtful)
    newer = live.adopt if live else lambda: None
    services = StationServices(settings, state, open_kiosk, schedule, _screen_switch(), newer, trace)
    return stack.enter_context(closing(Station(exhibit, display, services, time.monotonic())))


def _screen_switch() -> Callable[[bool], None]:
    """On a desktop the screen is not the kiosk's to switch."""
    if os.environ.get("SDL_VIDEODRIVER", "").lower() != "kmsdrm" and "NOTIFY_SOCKET" not in os.environ:
        return lambda on: None
    from kiosk.station.device.screen_power import light_backlights, switch_screen

    # A kiosk that was killed in its sleep left them off.
    light_backlights(True)
    return switch_screen


def _turn(station: "Station", watchdog: Watchdog) -> float:
    """Returns how long to rest."""
    now = time.monotonic()
    rest = station.step(now)
    watchdog.drew(now)
    worked = time.monotonic() - now
    # On a machine too slow for the attract page's drift, it must still leave time to notice a touch.
    drifting = station.kiosk.warmed_up and station.kiosk.visit.unattended
    least_rest = min(worked, 0.05) if drifting else 0
    return max(rest - worked, least_rest)
