"""Finds what would spoil one screen, from its marks and its pixels."""

import math
import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import combinations, product

from PIL import Image, ImageChops, ImageFilter, ImageStat

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.yamlfile.text import plain
from kiosk.layout.compose import REACH
from kiosk.layout.context import TARGET, LayoutContext
from kiosk.layout.marks import Colour, Lettering, Mark, Photo, Ring, Target
from kiosk.layout.pages.fossil import fossil_share
from kiosk.layout.palette import contrast
from kiosk.layout.sheet import Window
from kiosk.visit.blocks import Figure, Moments, Options
from kiosk.visit.game_blocks import Ideas, Trial
from kiosk.visit.names import PageName, Verb
from kiosk.visit.page import Page

LEAST_CONTRAST = 4.5
# WCAG's least target, in pixels, which holds however small the screen.
LEAST_TARGET = 24
# A fossil that is to be searched spans at least this share of the screen's width or of its height.
LEAST_FOSSIL = 0.4


@frozen
class Flaw:
    kind: str
    message: str

    def __str__(self) -> str:
        return f"{self.kind}: {self.message}"


def flaws(marks: Sequence[Mark], ctx: LayoutContext, picture: Image.Image) -> list[Flaw]:
    lines = {
        mark: ctx.typesetter.draw(mark.paragraph, mark.line)
        for mark in marks
        if isinstance(mark, Lettering) and mark.rect.width > 2
    }
    targets = [mark for mark in marks if isinstance(mark, Target)]
    all_flaws = (
        *_clipped(list(lines), targets, ctx),
        *_overlapping(lines, targets),
        *_missing_glyphs(list(lines), ctx),
        *_faint(lines, ctx, picture),
        *_hard_to_press(targets, ctx),
        *_ringed(list(lines), marks),
    )
    return list(dict.fromkeys(all_flaws))


def small_fossil(page: Page, window: Window | None, ctx: LayoutContext) -> list[Flaw]:
    """On the pages where a visitor searches the whole fossil."""
    if page.name != PageName.INVESTIGATE or page.step.startswith("clue:") or page.view is None:
        return []
    if fossil_share(ctx, page, window) >= LEAST_FOSSIL:
        return []
    return [Flaw("small fossil", "the fossil is too small to search. Shorten the text on this page.")]


def missing_texts(page: Page, marks: Sequence[Mark], pictured: bool) -> list[Flaw]:
    """What the page says and none of its leaves shows. `marks` are those of every leaf."""
    drawn = {_compared(mark.paragraph.text) for mark in marks if isinstance(mark, Lettering)}
    # A tick may stand for a badge, and a picture that has no room takes its credit with it.
    spared = [option.badge for group in page.all(Options) for option in group.options]
    shown = {mark.job.path for mark in marks if isinstance(mark, Photo)}
    figures = (
        *page.all(Figure),
        *(option.figure for group in page.all(Options) for option in group.options),
        *(moment.figure for group in page.all(Moments) for moment in group.moments),
        *(card.figure for group in page.all(Ideas) for card in group.cards),
        *(trial.idea.figure for trial in page.all(Trial) if trial.idea),
    )
    spared += [figure.credit for figure in figures if figure and figure.picture not in shown]
    if page.view and not pictured:
        spared.append(page.view.credit)
    drawn |= set(map(_compared, spared))
    return [
        Flaw("missing text", f'"{text[:50]}" is not on the screen. Shorten the text on this page.')
        for text in page.texts
        if _compared(text) not in drawn
    ]


def _compared(text: str) -> str:
    """Small headings are set in capitals, which gain or lose accents in Turkish and Greek."""
    # Stars go too: a page's texts are plain already, so a written pair would pass for italics.
    return re.sub("[*\u0300-\u036f]", "", unicodedata.normalize("NFD", plain(text).upper()))


def _quoted(mark: Lettering | Target) -> str:
    text = plain(mark.paragraph.text if isinstance(mark, Lettering) else mark.control.label)
    ellipsis = "…" if len(text) > 50 else ""
    return f'"{text[:50]}{ellipsis}"'


def _clipped(lines: list[Lettering], targets: list[Target], ctx: LayoutContext) -> Iterator[Flaw]:
    marks: list[Lettering | Target] = [*lines, *targets]
    for mark in marks:
        if not ctx.screen.contains(mark.rect):
            yield Flaw("clipping", f"{_quoted(mark)} runs off the screen. Shorten the text on this page.")


def clash(under: Target, over: Target) -> bool:
    """A button may lie wholly on a card, but controls never partly cover each other."""
    on_card = under.control.verb == Verb.HYPOTHESIS and under.rect.contains(over.rect)
    return under.rect.inset(1).overlaps(over.rect) and not on_card


def _overlapping(lines: dict[Lettering, Image.Image], targets: list[Target]) -> Iterator[Flaw]:
    pairs: list[tuple[Lettering | Target, Lettering | Target]] = []
    for first, second in combinations(lines, 2):
        if first.paragraph != second.paragraph and first.rect.overlaps(second.rect):
            other = Image.new("L", lines[first].size)
            other.paste(lines[second], (int(second.rect.x - first.rect.x), int(second.rect.y - first.rect.y)))
            if ImageChops.darker(lines[first], other).getbbox():
                pairs.append((first, second))
    pairs += [(a, b) for a, b in combinations(targets, 2) if clash(a, b)]
    for line in lines:
        ink = line.rect.inset(2)
        # A low-reach number sits astride the corner of its control on purpose.
        if len(line.paragraph.text) > 2:
            for target in targets:
                if target.rect.overlaps(ink) and not target.rect.contains(ink):
                    pairs.append((line, target))
    for one, another in pairs:
        yield Flaw("overlap", f"{_quoted(one)} runs into {_quoted(another)}. Shorten one of them.")


def _ringed(lines: list[Lettering], marks: Sequence[Mark]) -> Iterator[Flaw]:
    """A ring with a halo points at something in a picture. A clue's number may stand close to one."""
    rings = [mark.rect for mark in marks if isinstance(mark, Ring) and mark.halo]
    for line, ring in product(lines, rings):
        x, y = ring.centre
        nearest = (min(max(x, line.rect.x), line.rect.right), min(max(y, line.rect.y), line.rect.bottom))
        if len(line.paragraph.text) > 2 and math.dist(nearest, (x, y)) < ring.width / 2:
            yield Flaw("ring on words", f"a ring covers {_quoted(line)}. Move the ring, or make it smaller.")


def _missing_glyphs(lines: list[Lettering], ctx: LayoutContext) -> Iterator[Flaw]:
    for line in lines:
        if ctx.typesetter.set(line.paragraph).missing:
            yield Flaw(
                "missing glyph", f"no font can draw all of {_quoted(line)}. Reword it, or install a font."
            )


def _faint(
    lines: dict[Lettering, Image.Image],
    ctx: LayoutContext,
    picture: Image.Image,
) -> Iterator[Flaw]:
    for line, coverage in lines.items():
        if not ctx.screen.contains(line.rect):
            continue
        drawn = picture.crop(
            (int(line.rect.x), int(line.rect.y), int(line.rect.right), int(line.rect.bottom))
        )
        solid = max(level for level, count in enumerate(coverage.histogram()) if count)
        ink = _mean(drawn, coverage.point([255 if level >= solid * 0.97 else 0 for level in range(256)]))
        clear = coverage.filter(ImageFilter.BoxBlur(1)).point([255] + [0] * 255)
        if not clear.getbbox():
            continue
        # Over a picture the average flatters, so the lighter and the darker parts behind are each tried.
        grey = drawn.convert("L")
        middle = ImageStat.Stat(grey, clear).mean[0]
        lighter = grey.point([255 if level > middle else 0 for level in range(256)])
        darker = ImageChops.invert(lighter)
        behind = [ImageChops.darker(half, clear) for half in (lighter, darker)]
        enough = clear.histogram()[255] / 6
        ratio = min(contrast(ink, _mean(drawn, part)) for part in behind if part.histogram()[255] >= enough)
        if ratio < LEAST_CONTRAST:
            yield Flaw(
                "low contrast",
                f"{_quoted(line)} has {ratio:.1f}:1, under {LEAST_CONTRAST}:1. Change the theme.",
            )


def _mean(picture: Image.Image, mask: Image.Image) -> Colour:
    red, green, blue = (level / 255 for level in ImageStat.Stat(picture, mask).mean)
    return (red, green, blue, 1)


def _hard_to_press(targets: list[Target], ctx: LayoutContext) -> Iterator[Flaw]:
    least = max(LEAST_TARGET, ctx.px(TARGET) - 1)
    for target in targets:
        if min(target.rect.width, target.rect.height) < least:
            yield Flaw(
                "small target", f"{_quoted(target)} is under {least} pixels across. Use a larger screen."
            )
        if ctx.access.low_reach and not target.spare and target.rect.y < ctx.height * (1 - REACH) - 1:
            yield Flaw(
                "out of reach",
                f"{_quoted(target)} is above the lower {REACH:.0%}. Shorten the buttons' text.",
            )
