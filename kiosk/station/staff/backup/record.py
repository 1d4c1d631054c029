"""backup.json: whose backup a folder holds, its settings, and the checksum of every file that is restored."""

import hashlib
import json
import re
from collections.abc import Mapping
from dataclasses import asdict, field
from pathlib import Path
from typing import Any

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.station.device.settings import choices
from kiosk.station.device.settings.model import LONGEST_NAME
from kiosk.station.device.usb.sticks import BACKUP_RECORD, REPORT
from kiosk.station.staff.words import say

FORMAT = 1
PACK = "exhibit.zip"
PACK_PART = re.compile(r"exhibit\.zip(\.[0-9]{3})?")
TRANSLATION = re.compile(r"kiosk-staff-([A-Za-z0-9-]{2,35}\.yaml)")
# Written before any other file and replaced after the last, so that a part never passes for the whole.
UNFINISHED = b'{"unfinished": true}\n'
_MOST_BYTES = 10**6
_DATED_FOLDER = re.compile(r"(?:kiosk-)?(.*?)-?([0-9]{4}-[0-9]{2}-[0-9]{2})(?:-[0-9]+)?")


@frozen
class Backup:
    name: str
    # The gallery's date and time, as in 2027-03-03 12:00.
    made: str
    # The title of the exhibit, if the backup holds one.
    exhibit: str = ""
    # As the settings file has them, without the PIN. None for the bare report of an earlier release.
    settings: Mapping[str, object] | None = None
    sha256: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_bare_report(self) -> bool:
        return self.settings is None

    @property
    def has_counts(self) -> bool:
        return self.is_bare_report or REPORT in self.sha256

    def encoded(self) -> bytes:
        record = {"format": FORMAT, **asdict(self)}
        return json.dumps({**record, "checksum": _checksum(record)}, indent=1).encode()


def read_backup(folder: Path) -> Backup:
    """Raises UserError if it is unfinished, damaged or newer."""
    try:
        with (folder / BACKUP_RECORD).open("rb") as file:
            written = file.read(_MOST_BYTES)
    except FileNotFoundError:
        return _bare_report(folder)
    if UNFINISHED.startswith(written):
        raise UserError(say("backup_unfinished"))
    try:
        return _checked(json.loads(written))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise damaged(BACKUP_RECORD) from None


def damaged(file_name: str) -> UserError:
    return UserError(say("backup_damaged", file=file_name))


def printable_name(folder: Path) -> str:
    return folder.name.encode(errors="replace").decode()


def _checked(record: dict[str, Any]) -> Backup:
    version = record.pop("format")
    checksum = record.pop("checksum", None)
    # The checksum covers the format, so damage to that number does not pass for a newer one.
    if checksum != _checksum({"format": FORMAT, **record}):
        if version > FORMAT:
            raise UserError(say("backup_newer"))
        raise damaged(BACKUP_RECORD)
    if not all(map(_is_restored, record["sha256"])):
        raise damaged(BACKUP_RECORD)
    return Backup(
        name=str(record["name"])[:LONGEST_NAME],
        made=str(record["made"]),
        exhibit=str(record["exhibit"]),
        settings=dict(record["settings"]),
        sha256=dict(record["sha256"]),
    )


def _is_restored(file_name: str) -> bool:
    if file_name in (REPORT, choices.FILE_NAME):
        return True
    return bool(PACK_PART.fullmatch(file_name) or TRANSLATION.fullmatch(file_name))


def _bare_report(folder: Path) -> Backup:
    """Releases 1.0.0 and 2.0.0 copied only reports and logs, to a folder with their name and the date."""
    name = printable_name(folder)
    if dated := _DATED_FOLDER.fullmatch(name):
        return Backup(name=dated[1][:LONGEST_NAME] or name, made=dated[2])
    return Backup(name=name[:LONGEST_NAME], made="")


def _checksum(record: Mapping[str, object]) -> str:
    return hashlib.sha256(json.dumps(record, sort_keys=True).encode()).hexdigest()
