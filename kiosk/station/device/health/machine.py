"""What Linux says about this machine. Whatever cannot be read counts as absent."""

import glob
import re
from contextlib import suppress
from pathlib import Path

from kiosk.exhibit.frozen import frozen
from kiosk.station.device.health.status import SERVICE_FOLDER
from kiosk.store.usage.clock import is_synchronised

_BUTTON_LEFT = 0x110
_TOOL_FINGER = 0x145
_BUTTON_TOUCH = 0x14A
_DIRECT = 0b10
_BOTH_AXES = 0b11
# It outlasts a restart of the kiosk, but not of the machine.
_DIPPED = SERVICE_FOLDER.relative_to("/") / "under-voltage"
# A clock battery gives about three volts.
_FLAT_MICROVOLTS = 1_000_000


@frozen
class Mount:
    point: Path
    kind: str
    writable: bool


@frozen
class Machine:
    root: Path = Path("/")

    def read(self, path: str | Path) -> str:
        try:
            return (self.root / path).read_text(errors="replace").strip()
        except OSError:
            return ""

    def _paths(self, pattern: str) -> list[Path]:
        return sorted(path.relative_to(self.root) for path in self.root.glob(pattern))

    def is_running(self, pid: int) -> bool:
        return (self.root / f"proc/{pid}").exists()

    def screens(self) -> list[str]:
        statuses = self._paths("sys/class/drm/card*-*/status")
        connected = [path for path in statuses if self.read(path) == "connected"]
        return [path.parent.name.partition("-")[2] for path in connected]

    def touch_panels(self) -> list[tuple[bool, str]]:
        """Whether each poses as a mouse, and so knows only one finger, and its name."""
        panels = []
        for device in self.read("proc/bus/input/devices").split("\n\n"):
            keys = _bits(device, "KEY")
            name = re.search(r'Name="(.*)"', device)
            if not name or _bits(device, "ABS") & _BOTH_AXES != _BOTH_AXES:
                continue
            direct = _bits(device, "PROP") & _DIRECT
            touch, button, pad = (keys >> bit & 1 for bit in (_BUTTON_TOUCH, _BUTTON_LEFT, _TOOL_FINGER))
            if direct or ((touch or button) and not pad):
                panels.append((not (direct or touch), name[1]))
        return sorted(panels, key=lambda panel: panel[0])

    def sound_cards(self) -> list[str]:
        return re.findall(r"^\s*\d+ \[(\S+?)\s*\]", self.read("proc/asound/cards"), re.MULTILINE)

    def sound_outputs(self) -> list[str]:
        """ALSA's names. A card's default is its first output, which on a PC is never HDMI."""
        names = []
        for card in self.sound_cards():
            folders = self._paths(f"proc/asound/{glob.escape(card)}/pcm*p")
            outputs = sorted(int(folder.name[3:-1]) for folder in folders)
            if 0 in outputs or not self._paths(f"proc/asound/{glob.escape(card)}/pcm*"):
                names.append(f"default:CARD={card}")
            names += [f"plughw:CARD={card},DEV={number}" for number in outputs if number]
        return names

    def mount_of(self, path: Path) -> Mount | None:
        mounts = []
        for line in self.read("proc/self/mounts").splitlines():
            _, written, kind, options, *_ = line.split(" ")
            point = Path(re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), written))
            if path.is_relative_to(point):
                mounts.append(Mount(point, kind, "ro" not in options.split(",")))
        # Of two on one point, the later lies on top.
        return max(reversed(mounts), key=lambda mount: len(mount.point.parts), default=None)

    def wants_overlay(self) -> bool:
        # `kiosk lock` writes the second, which overrules the first.
        files = "\n".join(map(self.read, ("etc/overlayroot.conf", "etc/overlayroot.local.conf")))
        asked = re.findall(r"(?:^|\s)overlayroot=(\S*)", self.read("proc/cmdline")) or re.findall(
            r"^overlayroot=\"?([^\"\s]*)", files, re.MULTILINE
        )
        return bool(asked) and asked[-1] not in ("", "disabled")

    def celsius(self) -> float | None:
        readings = (self.read(path) for path in self._paths("sys/class/thermal/thermal_zone*/temp"))
        return max((int(reading) / 1000 for reading in readings if reading.isdecimal()), default=None)

    def under_voltage(self) -> tuple[bool, bool] | None:
        """Whether a Pi's supply is too low now, and whether any call since it started has found it so."""
        sensors = (path for path in self._paths("sys/class/hwmon/*/name") if self.read(path) == "rpi_volt")
        alarms = [path.with_name("in0_lcrit_alarm") for path in sensors]
        if not alarms:
            return None
        low = any(self.read(alarm) == "1" for alarm in alarms)
        if low:
            with suppress(OSError):
                (self.root / _DIPPED).touch()
        return low, (self.root / _DIPPED).exists()

    def will_forget_time(self) -> bool:
        """A Pi 5's clock runs well with no battery, until the power is cut. Only a Pi 5 has this file."""
        microvolts = self.read("sys/class/rtc/rtc0/battery_voltage")
        return microvolts.isdecimal() and int(microvolts) < _FLAT_MICROVOLTS and not is_synchronised()

    def has_armed_watchdog(self) -> bool:
        return any(self.read(path) == "active" for path in self._paths("sys/class/watchdog/*/state"))


def _bits(device: str, name: str) -> int:
    """A bitmap is written as 64-bit words, the highest first."""
    written = re.search(rf"^B: {name}=([0-9a-f ]+)$", device, re.MULTILINE)
    if not written:
        return 0
    return int("".join(word.zfill(16) for word in written[1].split()), 16)
