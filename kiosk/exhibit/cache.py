"""Keeps the last exhibit that loaded without errors, so that a start need not read all its YAML again."""

import copyreg
import dataclasses
import hashlib
import io
import os
import pickle
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PosixPath
from types import MappingProxyType
from typing import Any

from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.folder import PARTS
from kiosk.exhibit.load import Loaded, load, uncollected
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.yamlfile.text import Text

FILE_NAME = "exhibit.cache"
_SEAL_BYTES = 32
_MOST_BYTES_READ = 10**7
# What an exhibit is made of, besides the dataclasses of its model.
_VALUES = ("Text", "_read_only", "PosixPath", "WindowsPath", "date")


@uncollected()
def load_cached(root: Path, cache: Path) -> Loaded:
    """As `load`, but an exhibit from the cache comes without its warnings."""
    file = cache / FILE_NAME
    try:
        key = _key(root)
    except OSError:
        return load(root)
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        with file.open("rb", buffering=0) as stored:
            seal = stored.read(_SEAL_BYTES)
            packed = stored.read()
        if seal == _seal(key, packed):
            return Loaded(_unpacked(packed), ())
    loaded = load(root)
    if loaded.exhibit:
        with suppress(OSError):
            _store(loaded.exhibit, key, file)
    return loaded


def _store(exhibit: Exhibit, key: bytes, file: Path) -> None:
    translations = {code: _deferred(texts) for code, texts in exhibit.translations.items()}
    spots = _deferred(exhibit.spots)
    packed = _packed(dataclasses.replace(exhibit, translations=translations, spots=spots))
    file.parent.mkdir(parents=True, exist_ok=True)
    write_file(file, _seal(key, packed) + packed, durable=False)


@dataclasses.dataclass(eq=False)
class _Deferred(Mapping[str, Any]):
    """A part that the first page does not need. It is unpacked when it is first used."""

    content: bytes | Mapping[str, Any]

    def _opened(self) -> Mapping[str, Any]:
        content = self.content
        if not isinstance(content, bytes):
            return content
        opened: Mapping[str, Any] = _unpacked(zlib.decompress(content))
        self.content = opened
        return opened

    def __getitem__(self, path: str) -> Any:
        return self._opened()[path]

    def __iter__(self) -> Iterator[str]:
        return iter(self._opened())

    def __len__(self) -> int:
        return len(self._opened())


def _deferred(part: Mapping[str, Any]) -> _Deferred:
    """Compressed, because such parts are most of the file, and every start reads and checks all of it."""
    return _Deferred(zlib.compress(_packed(part), level=1))


def _packed(value: object) -> bytes:
    packed = io.BytesIO()
    writer = pickle.Pickler(packed)
    writer.dispatch_table = copyreg.dispatch_table | {
        Text: lambda text: (Text, (str(text), text.path, text.spot)),
        MappingProxyType: lambda mapping: (_read_only, (dict(mapping),)),
        # Left to itself, a path is stored as its parts, and each is parsed again.
        PosixPath: lambda path: (PosixPath, (str(path),)),
    }
    writer.dump(value)
    return packed.getvalue()


@uncollected()
def _unpacked(packed: bytes) -> Any:
    return _Reader(io.BytesIO(packed)).load()


def _seal(key: bytes, packed: bytes) -> bytes:
    digest = hashlib.sha256(key)
    digest.update(packed)
    return digest.digest()


def _key(root: Path) -> bytes:
    """Changes with the exhibit's files, its place, and the code and wording that it is read with."""
    digest = hashlib.sha256(ascii((sys.version, root, root.resolve())).encode())
    parts = [part for part in sorted(root.iterdir()) if part.name.lower() in PARTS]
    for folder in (Path(__file__).parent, *parts):
        is_media = folder.name.lower() == "media"
        for file in _files(folder):
            about = file.stat()
            digest.update(ascii((file.path, about.st_size, about.st_mtime_ns, about.st_ctime_ns)).encode())
            # Some disks keep times only to two seconds, and a failing one changes a file and not its time.
            # Python itself trusts the times of its code.
            if not is_media and not file.name.endswith(".py") and about.st_size < _MOST_BYTES_READ:
                digest.update(Path(file).read_bytes())
    return digest.digest()


def _files(folder: Path | os.DirEntry[str]) -> Iterator[os.DirEntry[str]]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        is_narration = (folder.name, entry.name) == ("media", "narration")
        if entry.is_file():
            yield entry
        elif entry.is_symlink():
            raise OSError("what lies behind a link cannot be watched")
        elif entry.is_dir() and not is_narration and entry.name != "__pycache__":
            yield from _files(entry)


def _read_only(mapping: dict[str, object]) -> MappingProxyType[str, object]:
    return MappingProxyType(mapping)


class _Reader(pickle.Unpickler):
    """Builds an exhibit's values and nothing else, whoever wrote the file."""

    def find_class(self, module: str, name: str) -> Any:
        if module.startswith(("kiosk.exhibit.", "pathlib", "datetime")):
            builder = super().find_class(module, name)
            if name in _VALUES or (dataclasses.is_dataclass(builder) and "." not in name):
                return builder
        raise pickle.UnpicklingError(name)
