"""Ideas as cards, in whichever arrangement fits."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from kiosk.layout.buttons import button, card_face
from kiosk.layout.context import TARGET, LayoutContext
from kiosk.layout.figures import photo, round_picture
from kiosk.layout.marks import (
    Box,
    Mark,
    Piece,
    Rect,
    beside,
    in_tiers,
    spaced,
    stack,
    tier_height,
    wrap,
)
from kiosk.layout.palette import BLACK, colour_of, faded, mix
from kiosk.visit.game_blocks import Idea, Ideas, Result

# Tell apart ideas that have no picture. None is red or green, which would read as wrong or right.
_HUES = ("#2f7fb5", "#c2872b", "#8e62c4", "#2a9d9b", "#b8608f")
# Each layer's share of the height, and how strong its colour is.
_STRATA = (
    (0.2, 0.44),
    (0.04, 0.54),
    (0.17, 0.47),
    (0.1, 0.4),
    (0.03, 0.56),
    (0.22, 0.46),
    (0.07, 0.52),
    (0.1, 0.42),
)
_GAP = 28
_LIST_GAP = 10
_PADDING = 26
# The rim of a card that shows round its picture.
_RIM = 8
# Room for a badge above the button that plays it.
_LEAST_PICTURE = 180
# The width that a listed idea keeps for a group's counters, and for their number and its button alone.
_COUNTERS = 400
_NUMERAL_ONLY = 210
# The parts of a card that a page may look for: its picture's place, what lies over that, and the picture
# that gives way once a replay is ready.
FRAME = "frame"
OVER = "over"
POSTER = "poster"


class Arrangement(NamedTuple):
    columns: int
    # The share of a card's width that its picture takes. With all of it, the picture is above the words.
    picture: float
    title: str
    # The side of a clue's close-up, or 0 to leave those out.
    close_up: int


def picture(ctx: LayoutContext, idea: Idea, width: float, height: float) -> Piece:
    """An idea's picture, or else a field of its own colour with its letter."""
    radius = ctx.px(16)
    whole = Piece(round(width), round(height))
    if idea.figure:
        whole.add(photo(ctx, idea.figure, width, height, radius))
    else:
        whole.add(_emblem(ctx, idea, whole.rect))
    if idea.figure and idea.faded:
        whole.add(Piece(0, 0, [Box(whole.rect, faded(BLACK, 0.3), radius)]))
    return whole


def strata(ctx: LayoutContext, idea: Idea, rect: Rect) -> Piece:
    """Layers of rock in the idea's own colour. Each idea's begin at another place in the sequence."""
    ground = ctx.on_ground.colours.ground
    hue = mix(colour_of(_HUES[idea.index]), ground, 0.3 if idea.faded else 0)
    radius = ctx.px(16)
    whole = Piece(0, 0, [Box(rect, mix(ground, hue, 0.5), radius)])
    layers = _STRATA[idea.index :] + _STRATA[: idea.index]
    depth = 0.0
    for (thickness, shade), darkening in zip(layers, itertools.count(0, 0.03)):
        depth += thickness
        top = round(rect.y + radius + (rect.height - 3 * radius) * depth)
        colour = mix(ground, hue, shade - darkening)
        # Each runs to the foot, whose corners are round. Its own top is squared off.
        whole.marks.append(Box(Rect(rect.x, top, rect.width, rect.bottom - top), colour, radius))
        whole.marks.append(Box(Rect(rect.x, top, rect.width, radius), colour))
    return whole


def _emblem(ctx: LayoutContext, idea: Idea, rect: Rect) -> Piece:
    whole = strata(ctx, idea, rect)
    for style in ("display", "title", "name", "note"):
        letter = ctx.text(idea.letter, style, ctx.width, ctx.on_ground.colours.ink)
        if letter.width <= rect.width and letter.height <= rect.height * 0.5:
            # It stands low in a small picture, clear of a badge.
            return whole.put(letter, rect.moved(0, ctx.px(20)), "centre", "centre")
    return whole


def _arrangements(ctx: LayoutContext, count: int) -> Iterator[Arrangement]:
    """The preferred one first."""
    if ctx.portrait:
        yield Arrangement(1, 1 if count <= 2 else 0.5, "heading" if count <= 3 else "name", 104)
    else:
        if count <= 3 and not ctx.large:
            yield Arrangement(count, 1, "heading", 104)
        if count <= 4 and not ctx.large:
            yield Arrangement(count, 1, "name", 72)
        yield Arrangement(count, 1, "small_name", 0)
    for close_up in (64, 0):
        for columns in (1, 2, 3):
            yield Arrangement(min(columns, count), 0.36, "small_name", close_up)


def fitted(ctx: LayoutContext, ideas: Ideas, width: float, height: float) -> list[Piece] | None:
    """Rows of cards that all fit the space, or None."""
    count = len(ideas.cards)
    for shape in _arrangements(ctx, count):
        tallest = tier_height(count, shape.columns, height, ctx.px(_GAP))
        if rows := _grid(ctx, ideas, shape, width, tallest):
            return rows
    for counters, columns in itertools.product((_COUNTERS, _NUMERAL_ONLY), (1, 2)):
        rows = listed(ctx, ideas, width, columns, counters)
        if stack(rows).fits(height):
            return rows
    return None


def listed(
    ctx: LayoutContext, ideas: Ideas, width: float, columns: int = 1, counters: int = _COUNTERS
) -> list[Piece]:
    """The tightest form: no pictures, and each idea's words run on in one line while they fit."""
    gap = ctx.px(_LIST_GAP)
    padding = ctx.px(_PADDING)
    card_width = (width - gap * (columns - 1)) / columns
    counters_width = min(card_width * 0.4, ctx.px(counters)) if ideas.counted else 0
    room = card_width - 2.5 * padding - counters_width
    rows = []
    for tier in in_tiers(ideas.cards, columns):
        bodies = [_run_on(ctx.on_card(idea.control), idea, room) for idea in tier]
        # A line that is as tall as its button needs no padding.
        tallest = max(body.height for body in bodies)
        height = tallest + gap if tallest > ctx.px(TARGET) else ctx.px(TARGET)
        cards = []
        for idea, body in zip(tier, bodies, strict=True):
            card = card_face(ctx, idea.control, card_width, height)
            stripe = Rect(padding * 0.55, padding * 0.7, ctx.px(10), height - padding * 1.4)
            card.marks.append(Box(stripe, colour_of(_HUES[idea.index]), ctx.px(5)))
            card.add(body, 1.5 * padding, (height - body.height) / 2)
            if ideas.counted:
                card.put(_counters(ctx, idea, counters_width), card.rect.inset(gap, 0), "end", "centre")
            cards.append(card)
        rows.append(spaced(beside(cards, gap), gap))
    return rows


def _run_on(ctx: LayoutContext, idea: Idea, width: float) -> Piece:
    texts = [(idea.title, "strong"), (idea.premise, "premise"), (idea.text, "note")]
    for result in idea.results:
        texts += [(result.text, "premise" if result.clues else "note"), (result.detail, "note")]
    texts.append((idea.badge, "note"))
    pieces = [ctx.text(text, style, width) for text, style in texts if text]
    if idea.watch:
        pieces.append(button(ctx, idea.watch, width))
    return stack(spaced(row, 0) for row in wrap(pieces, width, ctx.px(_PADDING)))


def _grid(
    ctx: LayoutContext, ideas: Ideas, shape: Arrangement, width: float, tallest: float
) -> list[Piece] | None:
    """Rows of equal cards no taller than `tallest`, or None if they cannot be."""
    gap = ctx.px(_GAP)
    rim = ctx.px(_RIM)
    padding = ctx.px(_PADDING)
    card_width = (width - gap * (shape.columns - 1)) / shape.columns
    upright = shape.picture == 1
    picture_width = (card_width - 2 * rim) * shape.picture
    words_left = padding if upright else picture_width + rim + padding
    room = card_width - words_left - padding
    if picture_width < ctx.px(_LEAST_PICTURE):
        return None

    titles = [ctx.on_card(idea.control).text(idea.title, shape.title, room) for idea in ideas.cards]
    level = max(title.height for title in titles) if upright else 0
    bodies = [
        _words(ctx.on_card(idea.control), idea, shape, Piece(room, max(level, title.height)).add(title))
        for idea, title in zip(ideas.cards, titles, strict=True)
    ]
    captions = [_close_up_credits(ctx, idea, shape, room) for idea in ideas.cards]
    caption_height = max(caption.height for caption in captions)
    tallest -= caption_height
    counters_height = ctx.px(TARGET + 10) if ideas.counted else 0
    needed = max(body.height for body in bodies) + counters_height + 1.5 * padding
    least = ctx.px(_LEAST_PICTURE * (1.2 if ctx.large else 1))
    if upright:
        picture_height = min(tallest - needed - rim, max(least, picture_width * 0.9))
        height = rim + picture_height + needed
    else:
        height = max(needed, min(tallest, max(picture_width * 0.9, 2 * least)))
        picture_height = height - 2 * rim
    if height > tallest + 0.5 or picture_height < least - 2 * rim or stack(bodies).split_word:
        return None

    cards = []
    for idea, body, caption in zip(ideas.cards, bodies, captions, strict=True):
        card = _card(ctx, idea, card_width, height, Rect(rim, rim, picture_width, picture_height))
        if upright:
            top = rim + picture_height + padding * 0.7
        else:
            top = (height - counters_height - body.height) / 2
        card.add(body, words_left, top)
        if ideas.counted:
            card.add(_counters(ctx, idea, room), words_left, height - counters_height - rim)
        cards.append(Piece(card_width, height + caption_height).add(card).add(caption, words_left, height))
    return [
        spaced(stack([beside(tier, gap)], "centre", width), gap) for tier in in_tiers(cards, shape.columns)
    ]


def _close_up_credits(ctx: LayoutContext, idea: Idea, shape: Arrangement, width: float) -> Piece:
    """They go under the card, because inside it they would read as part of the visitor's answer."""
    credits = [credit for result in idea.results for credit in result.credits]
    if not (shape.close_up and credits):
        return Piece(0, 0)
    lines = wrap([ctx.text(credit, "credit", width) for credit in credits], width, ctx.px(_PADDING))
    return stack([Piece(0, ctx.px(4)), *(spaced(line, 0) for line in lines)])


def _card(ctx: LayoutContext, idea: Idea, width: float, height: float, frame: Rect) -> Piece:
    pen = ctx.on_card(idea.control)
    whole = card_face(ctx, idea.control, width, height)
    if idea.playing:
        whole.marks[:1] = _round_a_hole(pen.surface(whole.rect)[0], frame)
    shown = picture(ctx, idea, frame.width, frame.height)
    shown.part = POSTER if idea.playing else ""
    whole.marks.append(Mark(frame, part=FRAME))
    over = Piece(0, 0, part=OVER)
    corners = frame.inset(ctx.px(10))
    watch = button(ctx, idea.watch, corners.width) if idea.watch else Piece(0, 0)
    over.put(watch, corners, "end", "end")
    if idea.badge:
        badge = _badge(pen, idea.badge, corners.width)
        if badge.height + watch.height > corners.height:
            badge = _badge(pen, idea.badge, corners.width - watch.width)
        over.put(badge, corners)
    return whole.put(shown, frame).add(over)


def _badge(ctx: LayoutContext, text: str, width: float) -> Piece:
    padding = ctx.px(18)
    return ctx.backed(ctx.text(text, "premise", width - 2 * padding, ctx.colours.ink), padding, ctx.px(6))


def _round_a_hole(surface: Box, hole: Rect) -> list[Mark]:
    """A replay is drawn behind the page, so its card is a rim and the part that holds the words."""
    card = surface.rect
    rim = Box(card, surface.colour, surface.radius, round(hole.x))
    if hole.right + 2 * hole.x > card.width:
        words = Rect(0, hole.bottom, card.width, card.height - hole.bottom)
        joint = words._replace(height=surface.radius)
    else:
        words = Rect(hole.right, 0, card.width - hole.right, card.height)
        joint = words._replace(width=surface.radius)
    return [rim, surface.at(words), Box(joint, surface.colour)]


def _words(ctx: LayoutContext, idea: Idea, shape: Arrangement, title: Piece) -> Piece:
    width = title.width
    pieces = [title]
    pieces += ctx.lines(idea.premise, "premise", width)
    pieces += ctx.lines(idea.text, "note" if shape.title == "small_name" else "body", width)
    pieces += [_result(ctx, result, width, shape, alone=len(idea.results) == 1) for result in idea.results]
    return stack(pieces)


def _result(ctx: LayoutContext, result: Result, width: float, shape: Arrangement, alone: bool) -> Piece:
    side = ctx.px(shape.close_up if alone else min(shape.close_up, 72))
    gap = ctx.px(18)
    pieces = []
    if shape.close_up and result.clues:
        # Several overlap, and take little more room than two.
        step = min(side * 0.7, side / max(1, len(result.clues) - 1))
        fan = Piece(side + step * (len(result.clues) - 1), side)
        for index, clue in enumerate(result.clues):
            fan.add(round_picture(ctx, clue.figure, side), index * step)
        pieces.append(fan)
        width -= fan.width + gap
    style = "hint" if shape.close_up > 72 else "premise"
    lines = ctx.lines(result.text, style if result.clues else "note", width)
    lines += [spaced(line, 0) for line in ctx.lines(result.detail, "note", width, ctx.colours.ink)]
    return spaced(beside([*pieces, stack(lines)], gap), ctx.px(14 if shape.close_up else 6))


def _counters(ctx: LayoutContext, idea: Idea, width: float) -> Piece:
    """They close up, and then fill a second and a third row, so that a whole class has one each."""
    row = Piece(width, ctx.px(TARGET))
    side = ctx.px(44)
    middle = (row.height - side) / 2
    if not idea.take_back:
        return row.add(Piece(0, 0, [Box(Rect(0, middle, side, side), ctx.colours.edge, side, ctx.px(2))]))

    minus = button(ctx, idea.take_back, width)
    numeral = ctx.text(idea.numeral, "number", width)
    row.put(numeral, row.rect, down="centre").put(minus, row.rect, "end", "centre")
    start = max(numeral.width, ctx.grown(52)) + ctx.px(12)
    span = width - start - minus.width - ctx.px(12) - side
    across = max(0, int(span / (side * 0.42)) + 1)
    count = min(idea.counters, 3 * across) if span >= 0 else 0
    for index in range(count):
        tier, place = divmod(index, across)
        step = min(side * 1.1, span / max(1, min(count, across) - 1))
        drop = (tier - (math.ceil(count / across) - 1) / 2) * side * 0.56
        disc = Rect(start + place * step, middle + drop, side, side)
        row.marks += [Box(disc, ctx.colours.accent, side), Box(disc, ctx.colours.ground, side, ctx.px(3))]
    return row
