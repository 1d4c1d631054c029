"""Text that visitors read, and its only markup: *italics* and **bold**."""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import Self

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.problems import Spot

# A digit, or a letter of a script that has italics. A single star straight after one opens none.
_LETTER = "0-9A-Za-zÀ-ÖØ-öø-\u052f\u1e00-\u1eff"
# The editor's page has the same pattern, in stars.js.
_EMPHASIS = re.compile(
    rf"""
      (?<!\\) (?P<stars>\*{{2,3}}) (?=[^\s*]) (?P<heavy>.+?) (?<=[^\s\\]) (?P=stars) (?!\*)
    | (?<![{_LETTER}*\\]) \* (?=[^\s*]) (?:
        # Italics may hold a written star, bold words, or the star of Forscher*innen.
          (?P<words>(?: \\\* | \*\* | (?<=[{_LETTER}])\*(?=[{_LETTER}]) | [^*] )+?)
          (?<=[^\s(\\]) \* (?![*{_LETTER}])
        # A name may have an ending, as in *Genus*es. A year of birth, as in *1840, has none.
        | (?P<stem>[^*\d][^*]*) (?<=[^\s(\\]) \* (?!\*|in)
    )
    """,
    re.DOTALL | re.VERBOSE,
)
_WRITTEN_STAR = "\\*"
# What a program writes for a letter that it could not read. The check reports it.
LOST_LETTER = "\ufffd"


class Text(str):
    """Wording that remembers its translation path and where it was written."""

    __slots__ = ("path", "spot")
    path: str
    spot: Spot

    def __new__(cls, wording: str = "", path: str = "", spot: Spot | None = None) -> Self:
        text = super().__new__(cls, wording)
        text.path = path
        text.spot = spot or Spot()
        return text


class Foreign(str):
    """Wording in another language than the page's, such as a language's own name."""

    __slots__ = ("language",)
    language: str

    def __new__(cls, wording: str = "", language: str = "") -> Self:
        text = super().__new__(cls, wording)
        text.language = language
        return text


@frozen
class Span:
    text: str
    italic: bool = False
    bold: bool = False


def spans(marked: str, italic: bool = False, bold: bool = False) -> list[Span]:
    r"""Split text at its emphasis. A star that marks none stays a star, and so does \*."""
    pieces = []
    position = 0
    for match in _EMPHASIS.finditer(marked):
        stars = len(match["stars"] or "*")
        inside = match["heavy"] or match["words"] or match["stem"]
        pieces.append(Span(_shown(marked[position : match.start()]), italic, bold))
        pieces += spans(inside, italic or stars != 2, bold or stars > 1)
        position = match.end()
    pieces.append(Span(_shown(marked[position:]), italic, bold))
    return [span for span in pieces if span.text]


def _shown(unmarked: str) -> str:
    return unmarked.replace(_WRITTEN_STAR, "*").replace(LOST_LETTER, "")


def plain(marked: str) -> str:
    return "".join(span.text for span in spans(marked))


def as_marked(pieces: Sequence[Span]) -> str:
    """The reverse of `spans`. Emphasis that stars cannot write, such as half a word's, is left out."""
    words = "".join(span.text for span in pieces)
    for star in ("*", _WRITTEN_STAR):
        marked = ""
        for count, run in groupby(pieces, lambda span: span.italic + 2 * span.bold):
            text = "".join(span.text for span in run).replace("*", star)
            stars = "*" * count
            marked += re.sub(r"(?s)\S.*\S|\S", rf"{stars}\g<0>{stars}", text)
        if plain(marked) == words.replace(LOST_LETTER, ""):
            return marked
    return words.replace("*", _WRITTEN_STAR)


def with_emphasis(runs: Sequence[Span]) -> str:
    """Another program's formatted text, in stars. Its author may have typed some stars too."""
    typed = "".join(run.text for run in runs)
    if LOST_LETTER in typed or not any(run.italic or run.bold for run in runs):
        return typed
    formatted = ((letter, run) for run in runs for letter in run.text)
    letters = []
    for span in spans(typed):
        for letter in span.text:
            # Passes over the stars that were typed as marks.
            run = next(run for candidate, run in formatted if candidate == letter)
            letters.append(Span(letter, span.italic or run.italic, span.bold or run.bold))
    return as_marked(letters)
