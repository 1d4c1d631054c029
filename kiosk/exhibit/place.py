"""A place on today's Earth: its latitude and longitude, as people type or paste them."""

import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.yamlfile.files import Misread
from kiosk.exhibit.yamlfile.kinds import Number
from kiosk.exhibit.yamlfile.reading import Reading, Schema

# The whole Earth, from 180° W to 180° E. It is made from Natural Earth and NASA Blue Marble.
WORLD = Path(__file__).with_name("world.jpg")

_LONGEST = 80
_LOOK_ALIKES = str.maketrans("−–—‐‑‒º˚′’‘´″”“٫", "------°°''''\"\"\".", "\u200e\u200f\u061c")
_AMOUNT = r"\d+(?:[.,]\d+)?"
_PLAIN = r"-?[0-9]+(\.[0-9]+)?"
# Left as text, so that a kiosk whose places are plain numbers never waits to compile it.
_COORDINATE = rf"""(?x)(?P<before>[a-z]*)\s*(?P<sign>[-+]?)\s*(?P<degrees>{_AMOUNT})
    (?:(?:\s*[°:]\s*|\s+)(?P<minutes>{_AMOUNT})(?:(?:\s*[':]\s*|\s+)(?P<seconds>{_AMOUNT})\s*"?|\s*')?|\s*°)?
    \s*(?P<after>[a-z]*)"""
_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west"}


class Place(NamedTuple):
    """In degrees. South and west are negative."""

    latitude: float
    longitude: float


@frozen
class Degrees(Number):
    name: str
    positive: str
    negative: str

    def convert(self, written: str, reading: Reading) -> float:
        if re.fullmatch(_PLAIN, written) and abs(float(written)) <= self.most:
            return float(written)
        text = unicodedata.normalize("NFKC", written.translate(_LOOK_ALIKES)).lower().replace("''", '"')
        text = text.strip("()[], ")
        if len(text) > _LONGEST:
            raise Misread(f"This is too long for a {self.name}. {self._examples}")
        parts = re.fullmatch(_COORDINATE, text)
        if not parts and _is_pair(text):
            raise Misread(f'"{written}" is two numbers. Give the latitude and the longitude separately.')
        if not parts or (parts["before"] and parts["after"]):
            raise Misread(f'"{written}" is not a {self.name}. {self._examples}')
        # Such as 41 36, or 41,120.
        if re.fullmatch(r"-?[\d.,]+\s+[\d.,]+|-?\d\d?,1[0-7]\d", text):
            raise Misread(f'"{written}" could be one number or two. {self._examples}')
        amount = _amount(parts, written)
        direction = self._direction(parts, written)
        if amount > self.most:
            remedy = f"A {self.name} is from {self.least:g} to {self.most:g}."
            if amount <= LONGITUDE.most:
                remedy += " Are the latitude and the longitude swapped?"
            raise Misread(f'"{written}" is off the globe. {remedy}')
        return round(direction * amount, 6)

    def schema(self) -> Schema:
        return {**super().schema(), "type": ["number", "string"]}

    @property
    def _examples(self) -> str:
        return f"Write it as 41.6, as -41.6 for {self.negative}, or as 41°36′{self.positive[0].upper()}."

    def _direction(self, parts: re.Match[str], written: str) -> int:
        word = parts["before"] or parts["after"]
        if not word:
            return -1 if parts["sign"] == "-" else 1
        side = _COMPASS.get(word, word)
        if side not in (self.positive, self.negative):
            # O is east in German and west in Spanish, so no other language's letters are guessed at.
            remedy = f"Use {self.positive[0].upper()} or {self.negative[0].upper()}."
            if side in _COMPASS.values():
                remedy = "Are the latitude and the longitude swapped?"
            raise Misread(f'"{written}" is not {self.positive} or {self.negative}. {remedy}')
        if parts["sign"]:
            raise Misread(f'"{written}" has both a sign and a direction. Keep just one.')
        return -1 if side == self.negative else 1


LATITUDE = Degrees(-90, 90, "latitude", "north", "south")
LONGITUDE = Degrees(-180, 180, "longitude", "east", "west")


def _amount(parts: re.Match[str], written: str) -> float:
    given = [parts[unit].replace(",", ".") for unit in ("degrees", "minutes", "seconds") if parts[unit]]
    if any("." in number for number in given[:-1]):
        raise Misread(f'"{written}" is two numbers. Give the latitude and the longitude separately.')
    if any(float(number) >= 60 for number in given[1:]):
        raise Misread(f'"{written}" has 60 or more minutes or seconds. Check it against your source.')
    return sum(float(number) / 60.0**step for step, number in enumerate(given))


def _is_pair(text: str) -> bool:
    return any(
        re.fullmatch(_COORDINATE, text[: gap.start()]) and re.fullmatch(_COORDINATE, text[gap.end() :])
        for gap in re.finditer(r"[,;/\s]+", text)
    )
