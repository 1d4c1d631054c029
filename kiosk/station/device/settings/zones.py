"""Finds a time zone by the name of a country or a city."""

import unicodedata
import zoneinfo
from collections import defaultdict
from functools import cache
from importlib.resources import files
from pathlib import Path

from babel import Locale

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.language import locale_of


@frozen
class Place:
    """A country by its code, or a city by its zone's name."""

    id: str
    name: str
    zones: tuple[str, ...]


def city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


@cache
def _places(language: str) -> list[Place]:
    names = (locale_of(language) or Locale("en")).territories
    # Babel's own list has names that Debian has retired. Windows has only the tzdata package's table.
    tables = (Path(folder, "zone.tab") for folder in zoneinfo.TZPATH)
    table = next(filter(Path.exists, tables), None) or files("tzdata") / "zoneinfo/zone.tab"
    countries = defaultdict[str, list[str]](list)
    for line in table.read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            code, _, zone, *_ = line.split("\t")
            countries[code].append(zone)
    places = [Place(code, names.get(code, code), tuple(zones)) for code, zones in countries.items()]
    cities = (zone for zones in (*countries.values(), ["UTC"]) for zone in zones)
    return places + [Place(zone, city(zone), (zone,)) for zone in cities]


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold().replace("-", " "))
    return "".join(letter for letter in letters if letter.isalpha() or letter == " ").strip()


def find_places(typed: str, language: str) -> list[Place]:
    """Those with a word that starts so: a name's first word before its others, then the shortest name."""
    start = _folded(typed)
    places = [place for place in _places(language) if start and f" {start}" in f" {_folded(place.name)}"]
    places.sort(key=lambda place: (not _folded(place.name).startswith(start), len(place.name)))
    # Singapore is both.
    return list({(place.name, place.zones): place for place in places}.values())
