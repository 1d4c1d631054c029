"""The single values that a content field can hold."""

import datetime
import re
from abc import abstractmethod
from pathlib import Path
from typing import Any

import yaml

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.problems import closest
from kiosk.exhibit.yamlfile.dates import read_date
from kiosk.exhibit.yamlfile.files import Misread, folded, without_ending
from kiosk.exhibit.yamlfile.pasted import as_seen
from kiosk.exhibit.yamlfile.reading import ID, Kind, Reading, Schema, language_code, last, not_an_id
from kiosk.exhibit.yamlfile.text import Text

LONGEST_VALUE = 10_000

_LANGUAGE = r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*"
_NUMBER = re.compile(r"([-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d{1,3})?)\s*[%％x×]?")
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")
# Pasted text can be all non-breaking spaces, and would never wrap. Those in "« Où ? »", "1 000"
# and "T. rex" are meant.
_STRAY_SPACE = re.compile(r"(?<![«])(?<!\b[A-Z]\.)\xa0(?![?!:;»%])(?!(?<=\d\xa0)\d)")
_YES = ("yes", "true", "on", "y", "1")
_NO = ("no", "false", "off", "n", "0")


class Scalar(Kind):
    """A field that holds one value."""

    def read(self, node: yaml.Node, path: str, reading: Reading) -> Any:
        if not isinstance(node, yaml.ScalarNode):
            message = "One value belongs here. Put text in quotes if it holds a colon or starts with [ or {."
            reading.error(node, path, message)
            return None
        try:
            if len(node.value) > LONGEST_VALUE:
                raise Misread(f"This is over {LONGEST_VALUE:,} characters long. Shorten it.")
            if node.style == '"' and _CONTROL.search(node.value):
                raise Misread("A backslash here makes a control character. Use single quotes round the text.")
            return self.convert(node.value.strip(), reading)
        except Misread as misread:
            reading.error(node, path, str(misread))
            return None

    @abstractmethod
    def convert(self, written: str, reading: Reading) -> Any: ...

    def schema(self) -> Schema:
        # An editor takes 1962 for a number and No for a flag, though the kiosk does not.
        return {"type": ["string", "number", "boolean"]}


class Verbatim(Scalar):
    """Text that is never translated."""

    def convert(self, written: str, reading: Reading) -> str:
        written = as_seen(written)
        if not written:
            raise Misread("This is empty. Write something here, or remove the line.")
        return _STRAY_SPACE.sub(" ", written) if "\xa0" in written else written


class Prose(Verbatim):
    """Text that visitors read, and that translations can replace."""

    def read(self, node: yaml.Node, path: str, reading: Reading) -> Text | None:
        written = super().read(node, path, reading)
        if written is None:
            return None
        reading.doubt_note(node, path)
        text = reading.texts[path] = Text(written, path, reading.spot(node, path))
        return text


class Word(Scalar):
    """Holds no comma, so a list of them needs no brackets, and brackets round just one do no harm."""

    def read(self, node: yaml.Node, path: str, reading: Reading) -> Any:
        if isinstance(node, yaml.SequenceNode) and len(node.value) == 1:
            node = node.value[0]
        return super().read(node, path, reading)

    def split(self, written: str) -> list[str]:
        return [word for word in re.split(r"[,;，、]|\s(?:and|&)\s", written) if word.strip()]


class Id(Word):
    def convert(self, written: str, reading: Reading) -> str:
        name = "-".join(folded(without_ending(written)).removesuffix(".").split())
        if not ID.fullmatch(name):
            raise Misread(not_an_id(written))
        return name


class LanguageCode(Word):
    def convert(self, written: str, reading: Reading) -> str:
        if not re.fullmatch(_LANGUAGE, written) or len(written) > 35:
            raise Misread(f'"{written}" is not a language code. Write one such as en, es or zh-Hans.')
        return language_code(written)

    def schema(self) -> Schema:
        return {"type": "string", "pattern": f"^{_LANGUAGE}$"}


@frozen
class Number(Scalar):
    least: float
    most: float

    def convert(self, written: str, reading: Reading) -> float:
        number = self.number_in(written) if len(written) < 40 else None
        if number is None or not self.least <= number <= self.most:
            raise Misread(f'"{written}" does not fit. {self.remedy()}')
        return number

    def number_in(self, written: str) -> float | None:
        match = _NUMBER.fullmatch(written)
        if not match:
            return None
        decimal = match[1].replace(",", ".")
        if "," in written and re.fullmatch(r"[1-9]\d{0,2},\d{3}", match[1]):
            whole = match[1].replace(",", "")
            raise Misread(f'"{written}" could be {whole} or {decimal}. Write one of those.')
        return float(decimal)

    def remedy(self) -> str:
        return f"Write a number from {self.least:g} to {self.most:g}."

    def schema(self) -> Schema:
        return {"type": "number", "minimum": self.least, "maximum": self.most}


@frozen
class Format(Scalar):
    newest: int

    def is_newer(self, written: str) -> bool:
        return bool(re.fullmatch(r"\d+(\.\d+)?", written)) and float(written) > self.newest

    def convert(self, written: str, reading: Reading) -> int:
        if self.is_newer(written):
            raise Misread(
                f"This file is in format {written}, and this kiosk reads up to format {self.newest}. "
                "Install a newer version of the kiosk."
            )
        if not re.fullmatch(r"0*[1-9]\d*(\.0+)?", written):
            raise Misread(f'"{written}" is not a format. Write "format: {self.newest}".')
        return int(float(written))

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": 1, "maximum": self.newest}


@frozen
class Choice(Scalar):
    choices: tuple[str, ...]

    def convert(self, written: str, reading: Reading) -> str:
        choice = folded(written).removesuffix(".")
        if choice not in self.choices:
            # "Unlikely" is spelt much like "likely", and "probable" like "possible". Neither is a slip.
            opposite = choice.startswith(("un", "im", "not")) and choice[:3] != "unk"
            close = None if opposite else closest(choice, self.choices, 0.75)
            remedy = f'Did you mean "{close}"?' if close else f"Use one of: {', '.join(self.choices)}."
            raise Misread(f'"{written}" is not a choice here. {remedy}')
        return choice

    def schema(self) -> Schema:
        return {"enum": list(self.choices)}


class Flag(Scalar):
    def convert(self, written: str, reading: Reading) -> bool:
        if written.lower() not in _YES + _NO:
            raise Misread(f'"{written}" is not a choice here. Write yes or no.')
        return written.lower() in _YES

    def schema(self) -> Schema:
        return {"enum": ["yes", "no", True, False]}


class Day(Scalar):
    def convert(self, written: str, reading: Reading) -> datetime.date:
        return read_date(written)


class Colour(Scalar):
    def convert(self, written: str, reading: Reading) -> str:
        if re.fullmatch(r"#?[0-9A-Fa-f]{6}", written):
            return "#" + written.removeprefix("#").lower()
        from PIL import ImageColor

        try:
            return "#" + bytes(ImageColor.getrgb(written.replace(" ", ""))[:3]).hex()
        except ValueError:
            raise Misread(f'"{written}" is not a colour. Write six hex digits, as in "#f4ecdc".') from None


@frozen
class MediaFile(Scalar):
    """A file inside the exhibit's media folder."""

    holds: str = "picture"

    def convert(self, written: str, reading: Reading) -> Path:
        return reading.files.media(written, self.holds)

    def schema(self) -> Schema:
        return {"type": "string"}


class Position(Kind):
    """Percentages across and down the upright picture."""

    def read(self, node: yaml.Node, path: str, reading: Reading) -> tuple[float, float] | None:
        written = _coordinates(node)
        try:
            x, y = (Number(-1e9, 1e9).convert(number.strip(), reading) for number in written)
        except (Misread, ValueError):
            message = f'"{last(path)}" needs percentages across and down. Write it as [40, 55].'
            reading.error(node, path, message)
            return None
        if not (0 <= x <= 100 and 0 <= y <= 100):
            message = f"[{x:g}, {y:g}] is off the picture. Write percentages from 0 to 100, not pixels."
            reading.error(node, path, message)
            return None
        if 0 < x < 1 and 0 < y < 1:
            message = (
                f"This is the picture's very corner. Did you mean [{x * 100:g}, {y * 100:g}], in percent?"
            )
            reading.problems.append(reading.spot(node, path).warning(message))
        return x, y

    def schema(self) -> Schema:
        return {"type": "array", "items": Number(0, 100).schema(), "minItems": 2, "maxItems": 2}


def _coordinates(node: yaml.Node) -> list[str]:
    items = node.value if isinstance(node, yaml.SequenceNode) else [node]
    if not all(isinstance(item, yaml.ScalarNode) for item in items):
        return []
    written = ",".join(item.value for item in items).strip("()[] ")
    if len(items) > 1 and ";" not in written:
        return [item.value for item in items]
    # Those who write 40,5 for a number part two of them with a semicolon or a space.
    written = re.sub(r"\s+(?=[%％])", "", written)
    if ";" in written:
        return written.split(";")
    if " " in written:
        return re.split(r"[,，]?\s+", written)
    return re.split("[,，]", written)
