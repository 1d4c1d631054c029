"""Copies an exhibit aside and checks the copy, so that what was checked is what gets published."""

import hashlib
import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import PIL

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.load import Loaded
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.problems import Problem
from kiosk.layout.pictures.batches import side_by_side
from kiosk.layout.pictures.opening import UnusablePicture, require_whole
from kiosk.layout.pictures.prepare import picture_fields
from kiosk.layout.pictures.tiles import Source
from kiosk.store.releases import manifest
from kiosk.store.releases.contents import SourceFile, cut_off, open_contents
from kiosk.store.releases.store import MANIFEST
from kiosk.store.releases.upgrade import upgrade

# Left free, so that an install never takes the room that usage counts and logs need.
SPARE_BYTES = 50 * 10**6
_CHUNK = 2**20

Check = Callable[[Path], Loaded]
# Called with how much is done, and of how much. Steps gives one for each step's name.
Progress = Callable[[int, int], None]
Steps = Callable[[str], Progress]


@frozen
class Staged:
    """A checked copy of an exhibit, ready to pack or install."""

    exhibit: Exhibit
    warnings: Sequence[Problem]
    checksums: manifest.Checksums


def stage(source: Path, target: Path, check: Check, steps: Steps, verify: bool) -> Staged:
    target.mkdir()
    with open_contents(source) as contents:
        items = [item for item in contents if item.name != MANIFEST]
        require_room(target, sum(item.size for item in items))
        try:
            packed = None
            for item in contents:
                if verify and item.name == MANIFEST:
                    with item.open() as file:
                        packed = manifest.read(file)
            checksums = _copy(items, target, steps("Copying"))
        except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeDecodeError):
            raise cut_off(source) from None
    if packed is not None:
        manifest.verify(checksums, packed)
    manifest.write(target, checksums)
    upgrade(target)
    loaded = check(target)
    if loaded.exhibit is None:
        raise has_mistakes(source, loaded.problems)
    return Staged(loaded.exhibit, loaded.problems, manifest.recorded_checksums(target) or checksums)


def has_mistakes(source: Path, problems: Sequence[Problem]) -> UserError:
    return UserError(f"the exhibit in {source} has errors. Mend them and try again.", problems)


def undecodable_pictures(
    exhibit: Exhibit, progress: Progress = lambda done, total: None, known_whole: set[str] | None = None
) -> Iterator[Problem]:
    """Checking reads only a picture's first bytes, which a half-copied file still has.

    `known_whole` spares decoding the same bytes again, and is added to."""
    known = set() if known_whole is None else known_whole

    def fault_of(source: Source) -> str:
        version = f"{manifest.checksum(source.path.open('rb'))} {PIL.__version__}"
        if version not in known:
            try:
                require_whole(source.path)
            except UnusablePicture as fault:
                return str(fault)
            known.add(version)
        return ""

    fields = {Source(source.path): path for path, source in picture_fields(exhibit)}
    for done, (source, fault) in enumerate(side_by_side(fault_of, fields), 1):
        if fault:
            yield exhibit.spots[fields[source]].error(f'"{source.path.name}" {fault}')
        progress(done, len(fields))


def require_room(folder: Path, size: int) -> None:
    free = shutil.disk_usage(folder).free
    if free < size + SPARE_BYTES:
        raise UserError(
            f"this needs {(size + SPARE_BYTES) / 1e6:.0f} MB in {folder.parent}, and {free / 1e6:.0f} MB "
            "is free. Make room and try again."
        )


def _copy(items: Sequence[SourceFile], target: Path, progress: Callable[[int, int], None]) -> dict[str, str]:
    checksums = {}
    done = 0
    total = sum(item.size for item in items)
    for item in items:
        file = target / item.name
        digest = hashlib.sha256()
        file.parent.mkdir(parents=True, exist_ok=True)
        with item.open() as original, file.open("wb") as copy:
            while chunk := original.read(_CHUNK):
                copy.write(chunk)
                digest.update(chunk)
                done = min(total, done + len(chunk))
                progress(done, total)
        checksums[item.name] = digest.hexdigest()
    return checksums
