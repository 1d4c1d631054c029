"""Watches for USB sticks. Until staff have given the PIN, nothing on one is unpacked or parsed."""

import itertools
import os
import re
import threading
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

from kiosk.exhibit.folder import is_settings
from kiosk.exhibit.frozen import frozen

BACKUP_RECORD = "backup.json"
REPORT = "report.json"
_MOST_NAMES = 2000
_MOST_PACKS = 24
_GLIMPSE_BYTES = 2**20
_EXHIBIT = re.compile(rb"content[/\\]exhibit\.ya?ml", re.IGNORECASE)
_POLL_SECONDS = 1


@frozen
class Pack:
    """A zip or a folder on a stick that staff can install."""

    path: Path
    modified: float
    # False for a zip that shows no sign of an exhibit. Staff may still try it, and be told why not.
    likely: bool


class Sticks:
    """`folder` holds a folder for each mounted stick."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.present: tuple[Path, ...] = ()
        self.packs: tuple[Pack, ...] = ()
        # The folders that hold a backup, or the bare report of an earlier release.
        self.backups: tuple[Path, ...] = ()
        self._known: set[Path] | None = None
        self._arrived = threading.Event()
        self._closed = threading.Event()

    def start(self) -> None:
        """A failing stick can hold up a read for minutes, so the looking has its own thread."""
        threading.Thread(target=self._watch, name="sticks", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    def take_arrival(self) -> bool:
        """True once when a pack has been put in. One that was left in overnight does not count."""
        arrived = self._arrived.is_set()
        if arrived:
            self._arrived.clear()
        return arrived

    def look(self) -> None:
        present = sorted(Path(entry.path) for entry in _names(self._folder) if entry.is_dir())
        packs = [pack for stick in present for pack in _packs(stick)]
        packs.sort(key=lambda pack: (not pack.likely, -pack.modified, pack.path))
        self.present = tuple(present)
        self.packs = tuple(packs[:_MOST_PACKS])
        self.backups = tuple(sorted(folder for stick in present for folder in _backups(stick)))
        known = self._known
        self._known = {pack.path for pack in packs if pack.likely}
        if known is not None and self._known - known:
            self._arrived.set()

    def _watch(self) -> None:
        while not self._closed.is_set():
            with suppress(OSError):
                self.look()
            self._closed.wait(_POLL_SECONDS)


def _names(folder: Path) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as entries:
            return [
                entry for entry in itertools.islice(entries, _MOST_NAMES) if not entry.name.startswith(".")
            ]
    except OSError:
        return []


def _packs(stick: Path) -> list[Pack]:
    packs = [Pack(stick, 0, True)] if _is_exhibit(stick) else []
    zips = 0
    for entry in _names(stick):
        with suppress(OSError):
            path = Path(entry.path)
            if entry.is_dir(follow_symlinks=False) and _is_exhibit(path):
                packs.append(Pack(path, entry.stat().st_mtime, True))
            elif (
                entry.is_file(follow_symlinks=False) and path.suffix.lower() == ".zip" and zips < _MOST_PACKS
            ):
                zips += 1
                about = entry.stat()
                likely = names_an_exhibit(path, about.st_size, about.st_mtime)
                packs.append(Pack(path, about.st_mtime, likely))
    return packs


def _backups(stick: Path) -> list[Path]:
    folders = []
    for entry in _names(stick):
        with suppress(OSError):
            folder = Path(entry.path)
            if (folder / BACKUP_RECORD).is_file() or (folder / REPORT).is_file():
                folders.append(folder)
    return folders


def _is_exhibit(folder: Path) -> bool:
    contents = (Path(entry) for entry in _names(folder) if entry.name.lower() == "content")
    return any(is_settings(entry.name) for content in contents for entry in _names(content))


@lru_cache(maxsize=8 * _MOST_PACKS)
def names_an_exhibit(path: Path, size: int, modified: float) -> bool:
    """A zip lists its files at its end. One that was cut short still names some near its start."""
    with path.open("rb") as file:
        start = file.read(_GLIMPSE_BYTES)
        file.seek(max(0, size - _GLIMPSE_BYTES))
        return bool(_EXHIBIT.search(start + file.read(_GLIMPSE_BYTES)))
