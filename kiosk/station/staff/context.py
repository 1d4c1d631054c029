"""What the staff screen has to work with."""

import datetime
import math
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from kiosk.exhibit.frozen import frozen_kw_only
from kiosk.exhibit.load import Loaded
from kiosk.exhibit.model import Exhibit
from kiosk.screen.audio.mixer import Player
from kiosk.screen.input.orientation import Orientation
from kiosk.station.device.health.checks import Result
from kiosk.station.device.health.machine import Machine
from kiosk.station.device.settings.choices import Choices
from kiosk.station.device.settings.model import DeviceSettings
from kiosk.station.device.settings.pin import PinLock
from kiosk.station.device.settings.saving import Changes
from kiosk.station.device.usb.sticks import Sticks
from kiosk.store.usage.clock import is_doubtful


@frozen_kw_only
class Equipment:
    """The services of the running kiosk that the staff screen uses."""

    sticks: Sticks
    runtime: Path
    player: Player | None
    save: Callable[[Changes], DeviceSettings]
    sound_outputs: Callable[[], list[str]]
    sockets: Callable[[], frozenset[str]]
    # These five are slow, and are never called on the drawing thread.
    check: Callable[[Path], Loaded]
    findings: Callable[[], list[Result]]
    write_reports: Callable[[Path], None]
    set_clock: Callable[[datetime.datetime], None]
    player_for: Callable[[str], Player]
    wall_clock: Callable[[], datetime.datetime] = lambda: datetime.datetime.now(datetime.UTC)
    is_doubtful: Callable[[datetime.datetime], bool] = is_doubtful
    will_forget_time: Callable[[], bool] = lambda: Machine().will_forget_time()
    # False where the kiosk was started on a folder, and so would not show what is installed.
    follows_releases: bool = True
    # The settings file, if the kiosk was given one.
    config: Path | None = None


@dataclass
class StaffContext:
    """One for each time that the staff screen opens."""

    settings: DeviceSettings
    state: Path
    equipment: Equipment
    choices: Choices
    lock: PinLock
    # The release in use, hidden stories included.
    exhibit: Callable[[], Exhibit]
    # The upright picture's size.
    size: tuple[int, int] = (0, 0)
    restarting: bool = False
    # Sound, hours and counts are all wired at the start, so new settings take a restart.
    changed: bool = False
    # A rotation or calibration that is in force only until the staff screen closes.
    on_trial: Orientation | None = None
    closes_at: float = math.inf

    @property
    def orientation(self) -> Orientation:
        return self.on_trial or self.settings.orientation

    def local_time(self) -> datetime.datetime:
        return self.equipment.wall_clock().astimezone(self.settings.zone)

    def choose(self, choices: Choices) -> bool:
        """False if it will not outlast a restart."""
        self.choices = choices
        try:
            choices.save(self.state)
        except OSError:
            return False
        return True
