"""Finds an exhibit's files however their names are typed, and never outside the exhibit."""

import os
import posixpath
import re
import unicodedata
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.problems import closest

# Notepad adds .txt, and Windows then hides it.
YAML_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
# From the exhibit's folder, from content, or from a story's file.
_WAY_TO_MEDIA = re.compile(r"^(?:/|(?:\.\./){1,2})(?=media/)", re.IGNORECASE)


class Misread(UserError):
    """A value that does not suit its field. The message ends with the remedy."""


def folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).lower()


def without_ending(name: str) -> str:
    """The name of a YAML file as an exhibit lists it."""
    lower = name.lower()
    for ending in YAML_ENDINGS:
        if lower.endswith(ending):
            return name[: -len(ending)]
    return name


def loose_name(name: str) -> str:
    """The same for all the ways of typing a YAML file's name."""
    return re.sub("[ _]", "-", folded(without_ending(name)))


def loose_stem(name: str) -> str:
    """The same for files that differ only in folder, ending, letter case, or _ for -."""
    return folded(posixpath.basename(name)).partition(".")[0].replace("_", "-")


class Files:
    """Each folder is listed once, so make a new one for each load."""

    def __init__(self, root: Path) -> None:
        self.root = Path(os.path.realpath(root))
        self._listings: dict[Path, dict[str, list[os.DirEntry[str]]]] = {}
        self._paths: dict[tuple[Path, str], Path] = {}

    def _listing(self, folder: Path) -> dict[str, list[os.DirEntry[str]]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            try:
                with os.scandir(folder) as entries:
                    for entry in sorted(entries, key=lambda entry: entry.name):
                        listing.setdefault(folded(entry.name), []).append(entry)
            except OSError:
                pass
        return self._listings[folder]

    def find(self, name: str) -> Path | None:
        """A file or folder by its path from the exhibit's folder."""
        path = self.root
        for part in name.split("/"):
            inner = self._find_in(path, part)
            if not inner:
                return None
            path = inner
        return path

    def _find_in(self, folder: Path, name: str) -> Path | None:
        if (folder, name) in self._paths:
            return self._paths[folder, name]
        alike = self._listing(folder).get(folded(name), [])
        entries = [entry for entry in alike if entry.name == name] or alike
        if not entries:
            return None
        if len(entries) > 1:
            raise Misread(f'Both "{entries[0].name}" and "{entries[1].name}" could be meant. Rename one.')
        path = folder / entries[0].name
        if entries[0].is_symlink() or os.name == "nt":
            path = Path(os.path.realpath(path))
            if not path.is_relative_to(self.root):
                raise Misread(f'"{name}" is a link out of the exhibit. Put a real copy in its place.')
        self._paths[folder, name] = path
        return path

    def documents(self, folder: str) -> list[str]:
        """The names of the YAML files in a folder."""
        path = self.find(folder)
        if not path:
            return []
        names = (entry.name for alike in self._listing(path).values() for entry in alike)
        return [name for name in names if without_ending(name) != name and name[0] not in ".~"]

    def document(self, folder: str, stem: str) -> tuple[Path, str] | None:
        """A YAML file, and what messages call it."""
        present = self.documents(folder)
        names = [name for name in present if folded(without_ending(name)) == folded(stem)]
        names = names or [name for name in present if loose_name(name) == loose_name(stem)]
        if len(names) > 1:
            raise Misread(f'Both "{names[0]}" and "{names[1]}" are in {folder}. Keep only one.')
        path = self.find(f"{folder}/{names[0]}") if names else None
        return (path, path.relative_to(self.root).as_posix()) if path and path.is_file() else None

    def media(self, written: str, holds: str) -> Path:
        name = posixpath.normpath(_WAY_TO_MEDIA.sub("", written.replace("\\", "/")))
        if re.match(r"\.\.(/|$)|/|~/|[A-Za-z]+:", name):
            raise Misread(
                f'"{written}" is outside the media folder. Copy the {holds} there, and write just its name.'
            )
        short = re.sub(r"^media/", "", name, flags=re.IGNORECASE)
        for attempt in dict.fromkeys((name, short)):
            path = self.find(f"media/{attempt}")
            if path and path.is_file():
                return path
        close = self._closest_media(short)
        remedy = f'Did you mean "{close}"?' if close else "Copy it there, or mend the name."
        raise Misread(f'There is no "{written}" in the media folder. {remedy}')

    def _closest_media(self, name: str) -> str | None:
        above, _, last = name.rpartition("/")
        folder = self.find(f"media/{above}".rstrip("/"))
        listing = self._listing(folder) if folder else {}
        names = [alike[0].name for alike in listing.values() if alike[0].is_file()][:500]
        close = next((other for other in names if loose_stem(other) == loose_stem(last)), None)
        close = close or closest(last, names, 0.8)
        return close and posixpath.join(above, close)
