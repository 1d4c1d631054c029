"""Lists the files of an exhibit in a folder or a zip, and refuses any that should not be unpacked."""

import io
import itertools
import os
import stat
import unicodedata
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import belongs, is_litter, is_settings
from kiosk.exhibit.frozen import frozen
from kiosk.store.releases.store import MANIFEST
from kiosk.store.releases.zip_names import zipped_names

MOST_FILES = 60_000
MOST_BYTES = 4 * 10**9
LONGEST_PATH = 200
_ENCRYPTED = 0x1

Parts = tuple[str, ...]


@frozen
class SourceFile:
    # Its path from the exhibit's folder, with forward slashes.
    name: str
    size: int
    open: Callable[[], IO[bytes]]


def cut_off(source: object) -> UserError:
    return UserError(
        f"{source} is cut short, damaged or not a zip. Copy it again, and eject the stick when done."
    )


@contextmanager
def open_contents(source: Path) -> Iterator[list[SourceFile]]:
    if source.is_dir():
        yield _within_limits(_in_folder(source), source)
        return
    try:
        archive = zipfile.ZipFile(source)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise cut_off(source) from None
    with archive:
        yield _within_limits(_in_zip(archive, source), source)


def _name(parts: Parts) -> str | None:
    """What a file is called in a release, or None if it has no place there."""
    if parts == (MANIFEST,):
        return MANIFEST
    if len(parts) < 2 or not belongs(parts):
        return None
    # macOS stores an accent apart from its letter, and people type them as one.
    return unicodedata.normalize("NFC", "/".join((parts[0].lower(), *parts[1:])))


def _only_exhibit(files: Iterable[Parts], source: Path) -> Parts:
    """The way down to the exhibit, since zipping and unzipping wrap it in folders."""
    roots = {
        parts[:-2]
        for parts in files
        if "".join(parts[-2:-1]).lower() == "content"
        and is_settings(parts[-1])
        and not any(map(is_litter, parts))
    }
    nearest = sorted(root for root in roots if len(root) == min(map(len, roots)))
    if not nearest:
        raise UserError(
            f"there is no content/exhibit.yaml in {source}. Give the folder that holds content and media."
        )
    if len(nearest) > 1:
        first, second = ("/".join(root) for root in nearest[:2])
        raise UserError(f'{source} holds both "{first}" and "{second}". Give one exhibit at a time.')
    return nearest[0]


def _in_folder(source: Path) -> Iterator[SourceFile]:
    content = "[Cc][Oo][Nn][Tt][Ee][Nn][Tt]/*"
    matches = itertools.chain(source.glob(content), source.glob(f"*/{content}"))
    nearby = (file.relative_to(source).parts for file in matches)
    root = source.joinpath(*_only_exhibit(nearby, source)).resolve()
    for folder, folders, files in os.walk(root, onerror=_raise):
        above = Path(folder).relative_to(root).parts
        folders[:] = sorted(subfolder for subfolder in folders if belongs((*above, subfolder)))
        for subfolder in folders:
            if Path(folder, subfolder).resolve() != Path(folder, subfolder):
                raise _link("/".join((*above, subfolder)))
        for file_name in sorted(files):
            if name := _name((*above, file_name)):
                file = Path(os.path.realpath(Path(folder, file_name)))
                if not (file.is_relative_to(root) and file.is_file()):
                    raise _link(name)
                yield SourceFile(name, file.stat().st_size, partial(io.FileIO, file))


def _in_zip(archive: zipfile.ZipFile, source: Path) -> Iterator[SourceFile]:
    members = zipped_names(archive)
    for path, _ in members:
        if path.startswith("/") or ".." in path.split("/"):
            raise UserError(f"{path!r} in {source} leads outside the exhibit. Zip the folder again.")
    files = [(PurePosixPath(path).parts, member) for path, member in members if not path.endswith("/")]
    root = _only_exhibit((parts for parts, _ in files), source)
    for parts, member in files:
        if parts[: len(root)] != root:
            continue
        name = _name(parts[len(root) :])
        if not name:
            continue
        if stat.S_ISLNK(member.external_attr >> 16):
            raise _link(name)
        if member.flag_bits & _ENCRYPTED:
            raise UserError(f"{source} has a password. Zip the folder again without one.")
        # The other methods can unpack to any size in a single step.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise UserError(f"{source} is zipped in an unusual way. Unzip it, and install the folder.")
        yield SourceFile(name, member.file_size, partial(archive.open, member))


def _within_limits(files: Iterable[SourceFile], source: Path) -> list[SourceFile]:
    items = list(itertools.islice(files, MOST_FILES + 1))
    if len(items) > MOST_FILES:
        raise UserError(f"{source} holds over {MOST_FILES:,} files. Remove those that no story uses.")
    if sum(item.size for item in items) > MOST_BYTES:
        raise UserError(f"{source} holds over {MOST_BYTES / 1e9:g} GB. Remove files that no story uses.")
    for item in items:
        if len(item.name.encode(errors="replace")) > LONGEST_PATH:
            raise UserError(f"{item.name[:60]!r}… is over {LONGEST_PATH} characters long. Shorten it.")
        if any(letter in ":\\" or unicodedata.category(letter) in ("Cc", "Cs") for letter in item.name):
            raise UserError(f"{item.name!r} holds a character that some disks refuse. Rename it.")
    taken = {str(folder).casefold() for item in items for folder in PurePosixPath(item.name).parents}
    for item in items:
        if item.name.casefold() in taken:
            raise UserError(f'"{item.name}" is there twice, if capitals are ignored. Rename one.')
        taken.add(item.name.casefold())
    return items


def _link(name: str) -> UserError:
    return UserError(f'"{name}" is a link to somewhere else. Put a real copy in its place.')


def _raise(error: OSError) -> None:
    raise error
