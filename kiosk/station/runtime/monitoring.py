"""What a running kiosk starts once its first frame is up: the health monitor and the staff's tools."""

import argparse
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from kiosk.exhibit.cache import load_cached
from kiosk.exhibit.load import Loaded, bundled_root, load
from kiosk.screen.audio.mixer import Player, choose_device
from kiosk.screen.backend.display import Display
from kiosk.screen.backend.window import graphics, touch_devices
from kiosk.station.device.clock import set_clock
from kiosk.station.device.health.machine import Machine
from kiosk.station.device.health.metrics import Monitor
from kiosk.station.device.health.status import Status, runtime_folder
from kiosk.station.device.logs import LogFile
from kiosk.station.device.settings.boot import BootFiles
from kiosk.station.device.settings.choices import keep_copy
from kiosk.station.device.settings.file import keep_last_good
from kiosk.station.device.settings.model import NO_SOUND, DeviceSettings, find_settings
from kiosk.station.device.settings.saving import save_settings
from kiosk.station.device.usb.sockets import sockets_in_use
from kiosk.station.device.usb.sticks import Sticks
from kiosk.station.device.watchdog import Watchdog
from kiosk.station.runtime.boot import install_pack
from kiosk.station.runtime.diagnostics import make_doctor, write_reports
from kiosk.station.runtime.station import Station
from kiosk.station.staff.context import Equipment
from kiosk.store.releases.store import BUNDLED


def _check_fully(root: Path) -> Loaded:
    """On most days no stick comes, and the checks need never be loaded."""
    from kiosk.store.checks.full import check_fully

    return check_fully(root)


def _player_for(player: Player, device: str) -> Player:
    player.rest()
    choose_device("" if device == NO_SOUND else device)
    return player


@contextmanager
def equip(
    arguments: argparse.Namespace,
    settings: DeviceSettings,
    settings_file: Path | None,
    station: Station,
    display: Display,
    player: Player | None,
    watchdog: Watchdog,
    log_file: LogFile,
    boot: BootFiles | None,
) -> Iterator[Equipment]:
    state = arguments.state
    started = station.drawn
    driver, renderer = graphics()
    width, height = display.window_size

    def status() -> Status:
        root = station.exhibit.root
        return Status(
            pid=os.getpid(),
            started=started,
            drawn=station.drawn,
            stirred=station.stirred,
            driver=driver,
            renderer=renderer,
            width=width,
            height=height,
            touch_devices=touch_devices(),
            sound=player.opened if player else None,
            watchdog_seconds=watchdog.seconds,
            asleep=station.asleep,
            release=BUNDLED if root == bundled_root() else root.name,
            errors=log_file.error_count,
        )

    def reload(root: Path) -> Loaded:
        """A release was checked fully when it was installed. Doing so again would make the screen stutter,
        and reading all its YAML would leave the kiosk larger for good. The cache holds the one on show."""
        if root == station.exhibit.root:
            return load_cached(root, state / "cache")
        return load(root)

    keep_last_good(settings_file, state)
    keep_copy(state)
    runtime = runtime_folder(state)
    monitor = Monitor(settings.called, make_doctor(state, settings_file, reload), status, runtime)
    with closing(monitor), closing(Sticks(arguments.usb)) as sticks:
        monitor.start()
        if settings.staff_pin or station.awaits_set_up:
            sticks.start()
        if boot:
            install_pack(boot, state, _check_fully)
        yield Equipment(
            save=lambda changes: save_settings(arguments.config or find_settings(state), state, changes),
            set_clock=partial(set_clock, runtime),
            sound_outputs=Machine().sound_outputs,
            player_for=partial(_player_for, player or Player()),
            sockets=sockets_in_use,
            sticks=sticks,
            runtime=runtime,
            check=_check_fully,
            findings=monitor.findings,
            write_reports=partial(write_reports, state),
            player=player,
            follows_releases=not arguments.exhibit,
            config=arguments.config,
        )
