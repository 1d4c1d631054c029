"""Writes an exhibit as one zip. The same exhibit always gives the same bytes."""

import shutil
import tempfile
import zipfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from kiosk.exhibit.atomic import writing
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import PARTS
from kiosk.exhibit.load import load
from kiosk.exhibit.problems import has_errors
from kiosk.store.releases import manifest
from kiosk.store.releases.positions import remove_positions
from kiosk.store.releases.shipping import Selection
from kiosk.store.releases.staging import (
    Check,
    Progress,
    Staged,
    Steps,
    has_mistakes,
    stage,
    undecodable_pictures,
)
from kiosk.store.releases.store import MANIFEST

_ALREADY_COMPRESSED = (".jpg", ".jpeg", ".png", ".webp", ".mp3", ".ogg", ".mp4", ".webm")
# Each member is marked as an ordinary Unix file, whichever system packs it.
_UNIX = 3
_ORDINARY_FILE = 0o100644 << 16


def pack(source: Path, out: Path, check: Check, steps: Steps, known_whole: set[str] | None = None) -> Staged:
    if out.is_dir() or not out.parent.is_dir():
        raise UserError(f"cannot write {out}. Give --out a file in a folder that exists, as in fossils.zip.")
    if any(out.resolve().is_relative_to(source.resolve() / part) for part in PARTS):
        raise UserError(f"{out} would be packed into the next pack. Put it outside content and media.")
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch).resolve() / "exhibit"
        try:
            staged = stage(source, copy, check, steps, verify=False)
        except UserError as refusal:
            if refusal.problems and not has_errors(check(source).problems):
                raise UserError(
                    "a pack leaves out media/source and names that start with a dot. Move those files.",
                    refusal.problems,
                ) from None
            raise
        staged = replace(staged, checksums=_make_public(staged, steps("Leaving out what is private")))
        problems = sorted(undecodable_pictures(staged.exhibit, steps("Checking pictures"), known_whole))
        if problems:
            raise has_mistakes(source, problems)
        with writing(out) as file:
            write_zip(copy, [MANIFEST, *sorted(staged.checksums)], file, steps("Packing"))
    return staged


def _make_public(staged: Staged, progress: Progress) -> manifest.Checksums:
    """Changes the copy, and gives the checksums of the files to pack."""
    root = staged.exhibit.root
    # A layer that does not fit is not shown, but its field still names it.
    exhibit = load(root).exhibit or staged.exhibit
    selection = Selection(exhibit)
    names = [name for name in staged.checksums if selection.holds(name)]
    selection.remove_mentions()
    checksums = {}
    for done, name in enumerate(names, 1):
        file = root / name
        if file.is_file():
            if name.startswith("media/"):
                remove_positions(file)
            checksums[name] = manifest.checksum(file.open("rb"))
        progress(done, len(names))
    manifest.write(root, checksums)
    return checksums


def write_zip(root: Path, names: Sequence[str], file: BinaryIO, progress: Progress) -> None:
    sizes = {name: (root / name).stat().st_size for name in names}
    done = 0
    total = sum(sizes.values())
    with zipfile.ZipFile(file, "w") as archive:
        for name, size in sizes.items():
            member = zipfile.ZipInfo(name)
            member.file_size = size
            member.create_system = _UNIX
            member.external_attr = _ORDINARY_FILE
            if not name.lower().endswith(_ALREADY_COMPRESSED):
                member.compress_type = zipfile.ZIP_DEFLATED
            with (root / name).open("rb") as original, archive.open(member, "w") as zipped:
                shutil.copyfileobj(original, zipped)
            done += size
            progress(done, total)
