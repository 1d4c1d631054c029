"""What layout asks of text, whichever library answers."""

import re
import unicodedata
from abc import ABC, abstractmethod
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from kiosk.exhibit.yamlfile.text import Span, spans
from kiosk.layout.lettering.faces import FaceName
from kiosk.layout.lettering.scripts import has_loose_accents, with_break_marks, with_marks_attached

# All but Latin, Greek, Cyrillic, punctuation and symbols. Said this way round, it compiles far sooner.
_UPRIGHT_SCRIPTS = re.compile("[^\0-\u052f\u1e00-\u2e7f\ud800-\U0010ffff]")


class Paragraph(NamedTuple):
    """Text with its *emphasis* still marked. Lengths are pixels."""

    text: str
    face: FaceName
    size: float
    width: int
    language: str
    right_to_left: bool = False
    bold: bool = False
    tracking: float = 0


class LineBox(NamedTuple):
    """The measurements of one line of a paragraph."""

    advance: int
    # The inked box as x, y, width and height, from the left end of the baseline.
    ink: tuple[int, int, int, int]


class TextBox(NamedTuple):
    """A paragraph broken into lines."""

    lines: tuple[LineBox, ...]
    # Characters that no font could draw properly.
    missing: int = 0
    # A word was longer than the line, and had to be split.
    split_word: bool = False


class Typesetter(ABC):
    def __init__(self) -> None:
        self.set = lru_cache(maxsize=2048)(self._set)

    @abstractmethod
    def _set(self, paragraph: Paragraph) -> TextBox: ...

    @abstractmethod
    def draw(self, paragraph: Paragraph, line: int) -> Image.Image:
        """One line's inked box, as coverage."""

    def count_missing(self, letters: list[str], language: str) -> int:
        """How many of them no font has."""
        return self.set(Paragraph(" ".join(letters), "text", 32, 10_000, language)).missing


def has_right_to_left(text: str) -> bool:
    return any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)


def can_slant(text: str) -> bool:
    """Arabic, Chinese and most other scripts have no italics, and a forced slant only deforms them."""
    return not _UPRIGHT_SCRIPTS.search(text)


def tracking_of(paragraph: Paragraph) -> float:
    """Spacing would break the joins of a cursive script, and part an accent from its letter."""
    if paragraph.tracking and can_slant(paragraph.text) and not has_loose_accents(paragraph.text):
        return paragraph.tracking
    return 0


def spans_to_set(marked: str) -> list[Span]:
    """Slanted only where the script allows, and marked where lines may break."""
    pieces = []
    before = ""
    for span in spans(with_marks_attached(marked)):
        pieces.append(
            Span(with_break_marks(span.text, before), span.italic and can_slant(span.text), span.bold)
        )
        before = span.text
    return pieces
