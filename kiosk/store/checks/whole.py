"""Remembers which pictures have been decoded without a fault, since decoding them all takes seconds."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from kiosk.exhibit.atomic import write_file


@contextmanager
def whole_pictures(root: Path, cache: Path) -> Iterator[set[str]]:
    """What `check_folder` and `pack` take as `known_whole`. What is added is kept for the next time."""
    file = cache / f"whole-pictures-{zlib.crc32(bytes(root.resolve())):08x}.txt"
    known: set[str] = set()
    with suppress(OSError, ValueError):
        known = set(file.read_text(encoding="ascii").splitlines())
    count = len(known)
    yield known
    if len(known) > count:
        with suppress(OSError):
            cache.mkdir(parents=True, exist_ok=True)
            write_file(file, "\n".join(known).encode(), durable=False)
