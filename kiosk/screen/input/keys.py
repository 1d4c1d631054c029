"""Keys by scancode, which is the same whatever keyboard layout the system has loaded."""

import string
from collections.abc import Mapping
from typing import Annotated

import yaml

from kiosk.exhibit.frozen import frozen_kw_only
from kiosk.exhibit.problems import suggest
from kiosk.exhibit.yamlfile.files import Misread
from kiosk.exhibit.yamlfile.kinds import Scalar
from kiosk.exhibit.yamlfile.reading import Reading, Several, fields_of

# The USB keyboard usage table, which SDL's scancodes follow.
SCANCODES = {
    **{letter: 4 + index for index, letter in enumerate(string.ascii_lowercase)},
    **{digit: 30 + index for index, digit in enumerate("1234567890")},
    **{f"f{1 + index}": 58 + index for index in range(12)},
    **{f"f{13 + index}": 104 + index for index in range(12)},
    **{"enter": 40, "escape": 41, "backspace": 42, "tab": 43, "space": 44, "page-up": 75, "page-down": 78},
    **{"keypad-left": 92, "keypad-right": 94, "keypad-up": 96, "keypad-down": 90},
    **{
        "right": 79,
        "left": 80,
        "down": 81,
        "up": 82,
        "keypad-enter": 88,
        "volume-up": 128,
        "volume-down": 129,
    },
}
_MOST_SCANCODE = 511


class KeyName(Scalar):
    def convert(self, written: str, reading: Reading) -> int:
        name = written.lower().replace(" ", "-")
        number = name.removeprefix("code-")
        if number != name and number.isdecimal() and int(number) <= _MOST_SCANCODE:
            return int(number)
        if name not in SCANCODES:
            remedy = suggest(name, SCANCODES, "Write a name such as enter or f15, or code-106.")
            raise Misread(f'"{written}" is not a key. {remedy}')
        return SCANCODES[name]


class KeyNames(Several):
    """A job whose keys are all misspelt keeps its usual ones."""

    def read(self, node: yaml.Node, path: str, reading: Reading) -> tuple[int, ...] | None:
        before = len(reading.problems)
        keys: tuple[int, ...] = super().read(node, path, reading)
        return keys if keys or len(reading.problems) == before else None


def key_name(scancode: int) -> str:
    return next((name for name, code in SCANCODES.items() if code == scancode), f"code-{scancode}")


def _keys(*names: str) -> tuple[int, ...]:
    return tuple(SCANCODES[name] for name in names)


_KEYS = KeyNames(KeyName())


@frozen_kw_only
class Keys:
    left: Annotated[tuple[int, ...], _KEYS, "the previous control"] = _keys("left", "keypad-left", "f21")
    right: Annotated[tuple[int, ...], _KEYS, "the next control"] = _keys(
        "right", "keypad-right", "tab", "f22"
    )
    up: Annotated[tuple[int, ...], _KEYS, "the previous group of controls"] = _keys("up", "keypad-up")
    down: Annotated[tuple[int, ...], _KEYS, "the next group of controls"] = _keys("down", "keypad-down")
    enter: Annotated[tuple[int, ...], _KEYS, "press the control"] = _keys("enter", "keypad-enter", "space")
    speak: Annotated[tuple[int, ...], _KEYS, "start spoken mode, or repeat the page"] = _keys(
        "s", "f15", "f20"
    )
    hush: Annotated[tuple[int, ...], _KEYS, "end spoken mode"] = _keys("f16")
    louder: Annotated[tuple[int, ...], _KEYS, "turn speech up"] = _keys("f17", "volume-up")
    quieter: Annotated[tuple[int, ...], _KEYS, "turn speech down"] = _keys("f18", "volume-down")

    @property
    def by_scancode(self) -> Mapping[int, str]:
        """A key that has been given a job gives up the one it had by default."""
        jobs = sorted(fields_of(Keys), key=lambda job: getattr(self, job) is not getattr(Keys, job))
        return {scancode: job for job in jobs for scancode in getattr(self, job)}
