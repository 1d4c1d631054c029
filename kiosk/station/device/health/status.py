"""What only the running kiosk knows, left in a file for `kiosk doctor`."""

import os
from dataclasses import asdict
from pathlib import Path

from kiosk.exhibit.frozen import frozen_kw_only
from kiosk.station.device.records import read_record, write_record

FILE_NAME = "status.json"
SERVICE_FOLDER = Path("/run/fight-fossil-kiosk")


@frozen_kw_only
class Status:
    pid: int
    # These three are on the system's monotonic clock.
    started: float
    drawn: float
    stirred: float
    driver: str
    renderer: str
    width: int
    height: int
    touch_devices: int
    # None until the kiosk has tried to open the device.
    sound: bool | None
    watchdog_seconds: float
    asleep: bool
    release: str
    errors: int

    def save(self, runtime: Path) -> None:
        write_record(runtime / FILE_NAME, asdict(self), durable=False)


def runtime_folder(state: Path) -> Path:
    """Under systemd it is in memory, which spares the card a write every half minute."""
    return Path(os.environ.get("RUNTIME_DIRECTORY", "").partition(":")[0] or state)


def read_status(folder: Path) -> Status | None:
    try:
        return Status(**read_record(folder / FILE_NAME))
    except TypeError:
        return None
