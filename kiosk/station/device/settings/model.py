"""The device's settings, field by field."""

import datetime
import re
from dataclasses import field, replace
from pathlib import Path
from typing import Annotated

from kiosk.exhibit.frozen import frozen_kw_only
from kiosk.exhibit.yamlfile.files import Misread
from kiosk.exhibit.yamlfile.kinds import Format, LanguageCode, Scalar
from kiosk.exhibit.yamlfile.reading import Reading, Record
from kiosk.screen.audio.loudness import LOUDEST_EFFECTS, USUAL_EFFECTS
from kiosk.screen.input.keys import Keys
from kiosk.screen.input.orientation import Orientation, Panel, Rotation
from kiosk.station.device.settings.hours import OpeningHours, Timetable, Zone

FORMAT = 1
FILE_NAME = "settings.yaml"
# For when the data partition is missing: a turned screen must still be the right way up.
SPARE = Path("/etc/fight-fossil-kiosk") / FILE_NAME
NO_SOUND = "none"
SHORTEST_PIN = 4
LONGEST_PIN = 12
PIN = re.compile(f"[0-9]{{{SHORTEST_PIN},{LONGEST_PIN}}}")
LONGEST_NAME = 60
_INVISIBLE = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


class Name(Scalar):
    def convert(self, written: str, reading: Reading) -> str:
        # A pasted name brings other spaces, and invisible marks. Persian and Indic scripts need the joiners.
        name = " ".join(_INVISIBLE.sub("", written).split())
        if len(name) > LONGEST_NAME:
            raise Misread(f"This name does not fit. Write one line of up to {LONGEST_NAME} characters.")
        return name


class SoundDevice(Scalar):
    def convert(self, written: str, reading: Reading) -> str:
        if not re.fullmatch(r"[A-Za-z][!-~]*", written):
            raise Misread(f'"{written}" is not a sound device. Copy a name from kiosk doctor, or write none.')
        return NO_SOUND if written.lower() == NO_SOUND else written


class EffectsVolume(Scalar):
    def convert(self, written: str, reading: Reading) -> int:
        if written.lower() in ("off", "no", NO_SOUND):
            return 0
        if written not in map(str, range(LOUDEST_EFFECTS + 1)):
            raise Misread(f'"{written}" is not a volume. Write off, or a level from 1 to {LOUDEST_EFFECTS}.')
        return int(written)


class Pin(Scalar):
    def convert(self, written: str, reading: Reading) -> str:
        # Problems reach the log, so this one never quotes what was written.
        if not PIN.fullmatch(written):
            raise Misread(f"This cannot be a PIN. Write {SHORTEST_PIN} to {LONGEST_PIN} digits.")
        return written


@frozen_kw_only
class DeviceSettings:
    format: Annotated[int, Format(FORMAT), f"the version of the settings format, which is {FORMAT}"] = FORMAT
    name: Annotated[str, Name(), "what staff call this kiosk"] = ""
    rotation: Annotated[int, Rotation(), "degrees clockwise, for picture and touch together"] = 0
    touch: Annotated[Panel, Record(Panel), "corrections to the touch panel"] = field(default_factory=Panel)
    sound_device: Annotated[str, SoundDevice(), "an ALSA name, or none"] = ""
    effects_volume: Annotated[int, EffectsVolume(), "off, or the effects' level from 1 to 5"] = USUAL_EFFECTS
    keys: Annotated[Keys, Record(Keys), "what each key of a keypad or switch does"] = field(
        default_factory=Keys
    )
    time_zone: Annotated[datetime.tzinfo | None, Zone(), "the gallery's, if not the system's"] = None
    opening_hours: Annotated[OpeningHours | None, Timetable(), "when the screen is on"] = None
    staff_pin: Annotated[str, Pin(), "the digits that open the staff screen"] = field(default="", repr=False)
    staff_language: Annotated[str, LanguageCode(), "the language of the staff screen"] = "en"

    @property
    def orientation(self) -> Orientation:
        return Orientation(self.rotation, self.touch)

    @property
    def called(self) -> str:
        import socket

        return self.name or socket.gethostname()

    @property
    def zone(self) -> datetime.tzinfo | None:
        return (self.opening_hours and self.opening_hours.time_zone) or self.time_zone

    @property
    def hours(self) -> OpeningHours | None:
        """In the gallery's zone, wherever the file names that."""
        return self.opening_hours and replace(self.opening_hours, time_zone=self.zone)

    def local_time(self) -> datetime.datetime:
        """In the gallery's zone, which may not be the system's."""
        return datetime.datetime.now(self.zone)


def find_settings(state: Path, spare: Path = SPARE) -> Path | None:
    for path in (state / FILE_NAME, spare):
        try:
            path.stat()
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError:
            # Reading it will say what is wrong.
            pass
        return path
    return None
