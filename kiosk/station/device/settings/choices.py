"""What staff chose on the staff screen. It is kept apart from the settings file, which a fleet replaces."""

import json
import logging
import re
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import field, replace
from pathlib import Path
from typing import Any

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.yamlfile.reading import fields_of
from kiosk.screen.audio.loudness import LOUDEST_EFFECTS
from kiosk.screen.input.keys import Keys
from kiosk.station.device.records import FORMAT, write_record
from kiosk.station.device.settings.model import DeviceSettings

FILE_NAME = "staff.json"
COPY_NAME = "staff-copy.json"

log = logging.getLogger(__name__)


@frozen
class Choices:
    hidden: frozenset[str] = frozenset()
    # A job for each scancode that has been learned.
    learned: Mapping[int, str] = field(default_factory=dict)
    # None leaves it to the settings file.
    effects_volume: int | None = None

    def shown(self, exhibit: Exhibit) -> Exhibit:
        """The exhibit without its hidden stories. If that would leave none, it keeps them all."""
        stories = {name: story for name, story in exhibit.stories.items() if name not in self.hidden}
        if len(stories) in (0, len(exhibit.stories)):
            return exhibit
        return replace(exhibit, stories=stories, settings=replace(exhibit.settings, stories=tuple(stories)))

    def jobs(self, keys: Keys) -> Mapping[int, str]:
        return {**keys.by_scancode, **self.learned}

    def effects_level(self, settings: DeviceSettings) -> int:
        return settings.effects_volume if self.effects_volume is None else self.effects_volume

    def save(self, state: Path) -> None:
        record = {
            "hidden": sorted(self.hidden),
            "learned": self.learned,
            "effects_volume": self.effects_volume,
        }
        for name in (FILE_NAME, COPY_NAME):
            write_record(state / name, {**record, "checksum": _checksum(record)})


def read_choices(state: Path) -> Choices:
    choices, loss = inspect_choices(state)
    if loss:
        log.warning("%s", loss)
    return choices


def inspect_choices(state: Path) -> tuple[Choices, str]:
    """The choices, and a sentence on any damage to them."""
    (record, whole) = _read(state / FILE_NAME)
    (copy, copy_whole) = _read(state / COPY_NAME)
    if whole or not any((state / name).exists() for name in (FILE_NAME, COPY_NAME)):
        return _choices(record), ""
    if copy_whole:
        return _choices(copy), f"{FILE_NAME} is lost or damaged, so its copy is used."
    version = record.get("format")
    if isinstance(version, int) and version > FORMAT:
        return Choices(), f"{FILE_NAME} is in format {version}, and is ignored. Install a newer kiosk."
    return _choices(copy | record), f"{FILE_NAME} is damaged, so some choices may be lost."


def keep_copy(state: Path) -> None:
    """Release 1.0.0 kept no copy, and a copy can be damaged too."""
    if _read(state / FILE_NAME)[1] and not _read(state / COPY_NAME)[1]:
        with suppress(OSError):
            read_choices(state).save(state)


def _read(path: Path) -> tuple[dict[str, Any], bool]:
    """Each field that can still be read, and whether the file is whole."""
    record: dict[str, Any] = {}
    try:
        text = path.read_text(encoding="utf-8", errors="replace")
    except OSError:
        return record, False
    for field_start in re.finditer(r'"([a-z_]+)"\s*:\s*', text):
        with suppress(ValueError, RecursionError):
            record[field_start[1]] = json.JSONDecoder().raw_decode(text, field_start.end())[0]
    fields = {name: value for name, value in record.items() if name not in ("format", "checksum")}
    if "checksum" in record:
        return record, record["checksum"] == _checksum(fields)
    # Release 1.0.0 wrote no checksum.
    read = _choices(record)
    learned = {str(code): job for code, job in read.learned.items()}
    return record, record == {"format": FORMAT, "hidden": sorted(read.hidden), "learned": learned}


def _choices(record: Mapping[str, Any]) -> Choices:
    """A faulty entry costs only itself."""
    hidden = record.get("hidden")
    learned = record.get("learned")
    volume = record.get("effects_volume")
    stories = hidden if isinstance(hidden, list) else ()
    jobs = learned.items() if isinstance(learned, dict) else ()
    return Choices(
        frozenset(map(str, stories)),
        {int(code): job for code, job in jobs if code.isdecimal() and str(job) in fields_of(Keys)},
        next((level for level in range(LOUDEST_EFFECTS + 1) if level == volume), None),
    )


def _checksum(fields: Mapping[str, object]) -> int:
    return zlib.crc32(json.dumps(fields).encode())
