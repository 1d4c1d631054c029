"""Lengths and times, which people type with their units."""

import re
from collections.abc import Mapping
from typing import ClassVar

from kiosk.exhibit.yamlfile.files import Misread
from kiosk.exhibit.yamlfile.kinds import Number

# Left as text, so that a kiosk whose numbers are plain never waits to compile them.
_WITH_UNIT = r"(?P<amount>\d+(?:[.,]\d+)?|[.,]\d+)\s*(?P<unit>[a-z]+)\.?"
_CLOCK = r"(?P<minutes>\d{1,2}):(?P<seconds>[0-5]\d(?:[.,]\d+)?)"
_HOUR = 3600


class _Measure(Number):
    # By the names of a unit, its size in the field's own.
    units: ClassVar[Mapping[tuple[str, ...], float]]
    own_unit: ClassVar[str]

    def number_in(self, written: str) -> float | None:
        plain = super().number_in(written)
        if plain is not None:
            return plain
        match = re.fullmatch(_WITH_UNIT, written.lower())
        if not match:
            return None
        size = next((size for names, size in self.units.items() if match["unit"] in names), None)
        if size is None:
            return None
        amount = float(match["amount"].replace(",", "."))
        # In a small unit, 1.200 may well be a German's twelve hundred.
        thousands = re.fullmatch(r"([1-9]\d{0,2})[.,](\d{3})", match["amount"])
        if thousands and (size < 1 or "," in written):
            whole = f"{thousands[1]}{thousands[2]} {match['unit']}"
            decimal = f"{amount * size:g} {self.own_unit}"
            raise Misread(f'"{written}" could be {whole} or {decimal}. Write one of those.')
        # Rounded, so that 35 cm is the very number that 0.35 is.
        return round(amount * size, 9)

    def remedy(self) -> str:
        return f"Write a number of {self.own_unit} from {self.least:g} to {self.most:g}."


class Metres(_Measure):
    own_unit = "metres"
    units: ClassVar = {
        ("m", "metre", "metres", "meter", "meters"): 1,
        ("cm", "centimetre", "centimetres", "centimeter", "centimeters"): 0.01,
        ("mm", "millimetre", "millimetres", "millimeter", "millimeters"): 0.001,
        ("ft", "foot", "feet"): 0.3048,
        ("in", "inch", "inches"): 0.0254,
    }


class Seconds(_Measure):
    own_unit = "seconds"
    units: ClassVar = {
        ("s", "sec", "secs", "second", "seconds"): 1,
        ("min", "mins", "minute", "minutes"): 60,
    }

    def number_in(self, written: str) -> float | None:
        # Where a field may hold hours, 1:30 could be an hour and a half.
        clock = re.fullmatch(_CLOCK, written) if ":" in written and self.most < _HOUR else None
        if not clock:
            return super().number_in(written)
        return round(60 * int(clock["minutes"]) + float(clock["seconds"].replace(",", ".")), 9)
