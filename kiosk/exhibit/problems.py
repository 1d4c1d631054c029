"""What is wrong with a file, said so that a member of staff can mend it."""

import dataclasses
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from kiosk.exhibit.frozen import frozen


@dataclass(frozen=True, order=True)
class Problem:
    """Two that print alike are one problem, as when an alias repeats a mistake."""

    file: str
    line: int
    severity: Literal["error", "warning"]
    message: str
    # The content path, such as duel.clues.bite.at, and the language if it is in a translation.
    field: str = dataclasses.field(default="", compare=False)
    language: str = dataclasses.field(default="", compare=False)
    # The message tells how to mend a file. With these, a form can say the same in its own words.
    key: str = dataclasses.field(default="", compare=False)
    values: Mapping[str, str | int] = dataclasses.field(default_factory=dict, compare=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}: {self.message}"

    def printed(self) -> dict[str, str | int]:
        """Its parts as scripts and stored records have them."""
        return {"file": self.file, "line": self.line, "severity": self.severity, "message": self.message}


def _one_line(message: str) -> str:
    """Messages quote what staff wrote, which may be long or hold line breaks."""
    message = re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", message)
    # A file's name may be in no known encoding.
    message = message.encode(errors="replace").decode()
    return message if len(message) <= 900 else f"{message[:500]} … {message[-300:]}"


@frozen
class Spot:
    """A line of a file, and the field that is written there."""

    file: str = ""
    line: int = 1
    field: str = ""
    language: str = ""

    def about(self, field: str) -> "Spot":
        """The same line, for a field that has none of its own."""
        return replace(self, field=field)

    def error(self, message: str, key: str = "", **values: str | int) -> Problem:
        message = _one_line(message)
        return Problem(self.file, self.line, "error", message, self.field, self.language, key, values)

    def warning(self, message: str, key: str = "", **values: str | int) -> Problem:
        return replace(self.error(message, key, **values), severity="warning")


def has_errors(problems: Iterable[Problem]) -> bool:
    return any(problem.severity == "error" for problem in problems)


def closest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    from difflib import get_close_matches

    spelt = {choice.lower(): choice for choice in choices}
    close = get_close_matches(word.lower()[:200], spelt, n=1, cutoff=cutoff)
    return spelt[close[0]] if close else None


def suggest(word: str, choices: Iterable[str], otherwise: str = "") -> str:
    """The remedy for a word that is not one of the choices. `otherwise` stands in for a long list of them."""
    choices = list(choices)
    if close := closest(word, choices):
        return f'Did you mean "{close}"?'
    if otherwise:
        return otherwise
    if choices:
        return f"Use one of: {', '.join(choices)}."
    return "Remove it."
