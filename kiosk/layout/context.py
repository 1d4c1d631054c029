"""One screen's scale, colours and type, and the smallest things made from them."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.language import Language, capitals, is_right_to_left
from kiosk.exhibit.yamlfile.text import Span, as_marked, spans
from kiosk.layout.lettering.faces import FaceName
from kiosk.layout.lettering.scripts import has_loose_accents, least_leading
from kiosk.layout.lettering.typesetter import Paragraph, Typesetter, can_slant
from kiosk.layout.marks import Align, Box, Colour, Icon, Lettering, Piece, Rect, stack
from kiosk.layout.palette import Palette, palette
from kiosk.layout.pictures.icons import MIRRORED
from kiosk.visit.blocks import Control
from kiosk.visit.state import Access

# Design units are pixels at 1080p.
TARGET = 96
# Small panels are read from as near as any other, so they get a tighter layout rather than tinier text.
SMALLEST_UNIT = 0.5
# Enlargement adds to a heading what it adds to text of this size, so that a long name still fits a line.
_DOUBLED_UP_TO = 38


@frozen
class Style:
    face: FaceName
    size: float
    leading: float
    gap: float
    tone: str = "ink"
    bold: bool = False
    tracking: float = 0


STYLES = {
    "display": Style("heading", 164, 0.98, 26),
    "poster": Style("heading", 110, 1.0, 20),
    "title": Style("heading", 84, 1.06, 14),
    "heading": Style("heading", 60, 1.06, 8),
    "name": Style("heading", 48, 1.06, 8),
    "caption": Style("heading", 56, 1.08, 4),
    "small_name": Style("heading", 42, 1.04, 8),
    "question": Style("text", 40, 1.25, 26, bold=True),
    "premise": Style("text", 28, 1.2, 6, "accent", bold=True),
    "hint": Style("text", 32, 1.25, 26, "accent", bold=True),
    "eyebrow": Style("text", 28, 1.3, 34, "accent", bold=True, tracking=0.11),
    "lead": Style("text", 38, 1.34, 24),
    "body": Style("text", 32, 1.34, 16),
    "aside": Style("text", 32, 1.34, 12, "soft"),
    "strong": Style("text", 32, 1.3, 22, bold=True),
    "button": Style("text", 32, 1.15, 0),
    "main": Style("text", 34, 1.15, 0, bold=True),
    "number": Style("text", 42, 1, 0, bold=True),
    "note": Style("text", 28, 1.28, 16, "soft"),
    "credit": Style("text", 24, 1.25, 10, "soft"),
}


@frozen
class LayoutContext:
    width: int
    height: int
    words: Language
    access: Access
    typesetter: Typesetter
    picture_size: Callable[[Path], tuple[int, int]]
    inverted: bool = False

    @cached_property
    def unit(self) -> float:
        short, long = sorted((self.width, self.height))
        return max(min(short / 1080, long / 1760), min(SMALLEST_UNIT, short / 960, long / 1600))

    def safe_area(self, least_top: int = 0) -> Rect:
        """The screen within its margins, which are narrower where there is little room."""
        wide = self.width / self.unit > 1750
        tall = self.height / self.unit > 1000
        side = self.px(64 if wide else 44)
        top = max(least_top, self.px(52 if tall else 34))
        foot = self.px(36 if tall else 24)
        return Rect(side, top, self.width - 2 * side, self.height - top - foot)

    def px(self, units: float) -> int:
        return round(units * self.unit) or 1

    def grown(self, units: float) -> int:
        """A length that grows with the text, half as fast."""
        return self.px(units * (1 + self.access.text_scale) / 2)

    @cached_property
    def screen(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def portrait(self) -> bool:
        return self.height > self.width

    @property
    def large(self) -> bool:
        return self.access.text_scale > 1

    @cached_property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.words.code)

    @cached_property
    def colours(self) -> Palette:
        return palette(self.words.exhibit.settings.theme.colours, self.access.contrast, self.inverted)

    @cached_property
    def on_paper(self) -> "LayoutContext":
        """Dark on light, for a clue's card and whatever is selected."""
        return replace(self, inverted=not self.inverted)

    @property
    def on_ground(self) -> "LayoutContext":
        return self.on_paper if self.inverted else self

    def on_card(self, control: Control | None) -> "LayoutContext":
        """A chosen card is on paper."""
        return self.on_paper if control and control.selected else self

    def picture_shape(self, picture: Path) -> float:
        """Its width over its height."""
        across, down = self.picture_size(picture)
        return across / down

    def turns(self, picture: Path, allowed: bool) -> bool:
        """Whether a wide picture stands on end here."""
        return allowed and self.portrait and self.picture_shape(picture) > 1

    def lines(
        self,
        text: str,
        style: str,
        width: float,
        colour: Colour | None = None,
        language: str = "",
    ) -> list[Piece]:
        if not text:
            return []
        chosen = STYLES[style]
        size = chosen.size
        leading = chosen.leading
        if not can_slant(text) or has_loose_accents(text):
            # Scripts without Garamond's small lower case look larger, and stand taller.
            if chosen.face == "heading":
                size *= 0.84
            leading = max(max(leading, 1.32) + 0.1, least_leading(text))
        size = (size + min(size, _DOUBLED_UP_TO) * (self.access.text_scale - 1)) * self.unit
        language = language or self.words.code
        if chosen.tracking:
            text = _in_capitals(text, language)
        paragraph = Paragraph(
            text=str(text),
            face=chosen.face,
            size=round(size, 1),
            width=max(1, int(width)),
            language=language,
            right_to_left=is_right_to_left(language),
            bold=chosen.bold or (self.access.contrast and chosen.face == "heading"),
            tracking=round(chosen.tracking * size, 1),
        )
        paragraph = self._without_widow(paragraph)
        setting = self.typesetter.set(paragraph)
        colour = colour or getattr(self.colours, chosen.tone)
        height = round(size * leading)
        baseline = round(height / 2 + size * 0.31)
        pieces = []
        for index, line in enumerate(setting.lines):
            x, y, across, down = line.ink
            # Mirroring moves the box but not the ink within it.
            x = line.advance - x - across if self.right_to_left else x
            mark = Lettering(Rect(x, baseline + y, across, down), colour, paragraph, index)
            gap = 0 if index else self.px(chosen.gap)
            leads = chosen.face == "heading" or chosen.bold
            pieces.append(Piece(line.advance, height, [mark], gap, leads, setting.split_word))
        return pieces

    def _without_widow(self, paragraph: Paragraph) -> Paragraph:
        """Narrower, if that brings company to a last line of one short word and adds no line."""
        lines = self.typesetter.set(paragraph).lines
        if len(lines) < 2 or lines[-1].advance > min(paragraph.size * 3.2, paragraph.width * 0.25):
            return paragraph
        narrower = paragraph._replace(width=int(lines[-2].advance) - 2)
        setting = self.typesetter.set(narrower) if narrower.width > paragraph.width * 0.7 else None
        if setting and len(setting.lines) == len(lines) and not setting.split_word:
            return narrower
        return paragraph

    def text(
        self,
        text: str,
        style: str,
        width: float,
        colour: Colour | None = None,
        align: Align = "start",
        language: str = "",
    ) -> Piece:
        return stack(self.lines(text, style, width, colour, language), align)

    def icon(self, name: str, side: float, colour: Colour, weight: float = 1.7) -> Piece:
        name = MIRRORED.get(name, name) if self.right_to_left else name
        return Piece(side, side, [Icon(Rect(0, 0, side, side), colour, name, weight)])

    def badge(self, inside: Piece, side: float, fill: Colour, edge: Colour | None = None) -> Piece:
        """A disc with something at its centre."""
        disc = Piece(side, side)
        disc.marks.append(Box(disc.rect, fill, int(side // 2)))
        if edge:
            disc.marks.append(Box(disc.rect, edge, int(side // 2), self.px(3)))
        return disc.put(inside, disc.rect, "centre", "centre")

    def panel(self, inside: Piece, padding: float, width: float | None = None) -> Piece:
        whole = Piece(width or inside.width + 2 * padding, inside.height + 2 * padding * 0.85)
        whole.marks += self.surface(whole.rect)
        return whole.add(inside, padding, padding * 0.85)

    def surface(self, rect: Rect) -> list[Box]:
        colours = self.colours
        radius = self.px(22)
        boxes = [Box(rect, colours.ground if self.inverted else colours.panel, radius)]
        return [*boxes, Box(rect, colours.rule, radius, self.px(2))] if self.access.contrast else boxes

    def backed(self, inside: Piece, across: int = 0, down: int = 0, fill: Colour | None = None) -> Piece:
        """Text that has to be read over a picture."""
        across, down = across or self.px(22), down or self.px(10)
        whole = Piece(inside.width + 2 * across, inside.height + 2 * down)
        whole.marks.append(Box(whole.rect, fill or self.colours.ground, self.px(24)))
        return whole.add(inside, across, down)


def _in_capitals(marked: str, language: str) -> str:
    """A species name keeps its own case."""
    pieces = [span if span.italic else Span(capitals(span.text, language)) for span in spans(marked)]
    return as_marked(pieces)
