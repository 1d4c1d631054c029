"""A clue's close-up beside a panel that holds one idea, the question about it and its answers."""

from itertools import product

from kiosk.layout import ideas
from kiosk.layout.buttons import answer_button
from kiosk.layout.context import LayoutContext
from kiosk.layout.figures import photo
from kiosk.layout.flow import clue_count, rows
from kiosk.layout.marks import Box, Piece, Rect, beside, spaced, stack, wrap
from kiosk.layout.pages.frames import leaves_in
from kiosk.layout.sheet import Body, Window
from kiosk.visit.blocks import Control, Figure, Passage, Progress
from kiosk.visit.game_blocks import Idea, Trial
from kiosk.visit.page import Page

_GAP = 32
_RIM = 8
_LEAST_CLOSE_UP = 280
# Any flatter, and the crop would cut off the animals.
_FLATTEST_PICTURE = 0.38
# The panel's share of the width, or on an upright screen of the height, in order of preference.
_SHARES = (0.52, 0.58, 0.64)
_WIDEST_SHARE = 0.72
_WORDS_ONLY_SHARE = 0.36
# The styles of the question and of the clue's title.
_TYPE = (("caption", "heading"), ("small_name", "small_name"))


def testing(ctx: LayoutContext, page: Page, area: Rect) -> Body:
    trial = page.all(Trial)[0]
    shares = _SHARES if trial.idea else (_WORDS_ONLY_SHARE, *_SHARES)
    styles = _TYPE[1:] if ctx.large else _TYPE
    for pictured, (question_style, title_style), share in product((True, False), styles, shares):
        evidence, side = _divided(ctx, area, share)
        words = stack(rows(ctx, page.all(Passage), evidence.width, heading=title_style))
        if evidence.height - words.height < ctx.px(_LEAST_CLOSE_UP) or words.split_word:
            continue
        if panel := _panel(ctx, trial, side, question_style, pictured):
            if ctx.portrait:
                evidence = evidence._replace(height=evidence.height + side.height - panel.height)
            body = _evidence(ctx, page, evidence, words)
            # The answers stay low, within everyone's reach.
            body.fixed.put(panel, side, down="end" if trial.answers or ctx.portrait else "centre")
            return body
    return _in_turn(ctx, page, trial, area)


def _divided(ctx: LayoutContext, area: Rect, share: float) -> tuple[Rect, Rect]:
    """The space for the evidence, and the space for the panel."""
    gap = ctx.px(_GAP)
    if ctx.portrait:
        side = Rect(area.x, area.bottom - area.height * share, area.width, area.height * share)
        return area._replace(height=area.height - side.height - gap), side
    side = Rect(area.right - area.width * share, area.y, area.width * share, area.height)
    return area._replace(width=area.width - side.width - gap), side


def _evidence(ctx: LayoutContext, page: Page, space: Rect, words: Piece) -> Body:
    """The close-up in a frame like the panel's, above its words."""
    frame = space._replace(height=space.height - words.height - ctx.px(14) * bool(words.height)).moved(0, 0)
    radius = ctx.px(22)
    corners = frame.inset(ctx.px(14))
    count = Piece(0, 0)
    for progress in page.all(Progress):
        count = ctx.backed(clue_count(ctx, progress, corners.width - ctx.px(44)), down=ctx.px(6))
    below_count = Rect(corners.x, corners.y + count.height, corners.width, corners.height - count.height)
    body = Body()
    if page.view:
        # The picture is cut square, so its corners are rounded by a border in the ground's colour.
        body.fixed.marks.append(Box(frame.inset(-radius), ctx.colours.ground, 2 * radius, radius))
        body.fixed.marks.append(Box(frame, ctx.colours.rule, radius, ctx.px(2)))
        # The camera composes beneath the count, so that the ring never meets it.
        body.window = Window(below_count, frame, field=frame)
    for figure in page.all(Figure):
        # A clue's own picture is never cropped, so it is its own frame.
        picture = photo(ctx, figure, frame.width, frame.height, radius)
        place = frame.aligned(picture.width, picture.height, "start", "end")
        body.fixed.put(picture, place)
        corners = place.inset(ctx.px(14))
    body.fixed.put(count, corners).put(words, space, down="end")
    return body


def _in_turn(ctx: LayoutContext, page: Page, trial: Trial, area: Rect) -> Body:
    """Read first, then answer. The question is not parted from its answers while any leaf can hold both."""
    evidence, side = _divided(ctx, area, _WIDEST_SHARE)
    body = _evidence(ctx, page, evidence, Piece(0, 0))
    body.leaves = leaves_in(rows(ctx, page.all(Passage), side.width, heading="small_name"), side, "centre")
    if not page.all(Passage):
        body.leaves = []

    pieces = (
        [*_name(ctx, trial.idea, side.width), *rows(ctx, trial.idea.results, side.width)]
        if trial.idea
        else []
    )
    asked = _asked(ctx, trial, side.width, "small_name")
    together = stack(asked)
    pieces += [together] if together.height <= side.height else asked
    panel = _panel(ctx, trial, side, "small_name", True) or _panel(ctx, trial, side, "small_name", False)
    body.leaves += leaves_in([panel] if panel else pieces, side, "end")
    return body


def _padding(ctx: LayoutContext) -> int:
    return ctx.px(24 if ctx.large else 36)


def _panel(ctx: LayoutContext, trial: Trial, side: Rect, style: str, pictured: bool) -> Piece | None:
    """None if it cannot fit. An answer moves nothing in it."""
    padding = _padding(ctx)
    asked = stack(_asked(ctx, trial, side.width - 2 * padding, style))
    spare = side.height - asked.height - padding

    head = _idea_head(ctx, trial, side.width, spare, pictured) if trial.idea else Piece(0, padding)
    whole = Piece(side.width, head.height + asked.height + padding)
    whole.marks += ctx.surface(whole.rect)
    whole.add(head).add(asked, padding, head.height)
    return whole if whole.fits(side.height + 1) else None


def _idea_head(ctx: LayoutContext, trial: Trial, width: float, tallest: float, pictured: bool) -> Piece:
    """The top of the panel: the idea in the largest form that fits."""
    idea = trial.idea
    assert idea
    rim = ctx.px(_RIM)
    margin = ctx.px(20)
    padding = _padding(ctx)
    inner = width - 2 * padding
    if not idea.figure and (poster := _poster(ctx, idea, width - 2 * rim, tallest - rim - 1.5 * margin)):
        return Piece(0, rim + poster.height + 1.5 * margin).add(poster, rim, rim)

    name = stack(_name(ctx, idea, inner))
    picture_height = min(tallest - rim - name.height - 3 * margin, width * 0.56)
    if picture_height >= width * _FLATTEST_PICTURE:
        picture = _stamped(ctx, idea, ideas.picture(ctx, idea, width - 2 * rim, picture_height))
        head = Piece(0, rim + picture.height + name.height + 3 * margin)
        head.add(picture, rim, rim).add(name, padding, rim + picture.height + margin)
    else:
        row = _small_idea(ctx, trial, inner, tallest - padding - 2 * margin if pictured else 0)
        head = Piece(0, padding + row.height + 2 * margin).add(row, padding, padding)
    head.marks.append(Box(Rect(padding, head.height - margin, inner, ctx.px(2)), ctx.colours.rule))
    return head


def _name(ctx: LayoutContext, idea: Idea, width: float) -> list[Piece]:
    title = ctx.lines(idea.title, "strong", width)
    premise = ctx.lines(idea.premise, "premise", width)
    lines = title + premise
    if len(lines) == 2:
        lines = [spaced(row, 0) for row in wrap(lines, width, ctx.px(24))]
    return lines + [spaced(line, 0) for line in ctx.lines(idea.text, "note", width)]


def _stamp(ctx: LayoutContext, idea: Idea, width: float, style: str) -> Piece:
    """The visitor's answer, in words. It has the colour of the button that they pressed."""
    if not idea.results:
        return Piece(0, 0)
    across = ctx.px(28 if style == "question" else 16)
    words = ctx.text(idea.results[0].text, style, width - 2 * across, ctx.colours.ground, "centre")
    # Square corners set it apart from the buttons.
    label = Piece(words.width + 2 * across, words.height + across // 3 * 2)
    label.marks.append(Box(label.rect, ctx.colours.accent, ctx.px(4)))
    return label.put(words, label.rect, "centre", "centre")


def _stamped(ctx: LayoutContext, idea: Idea, picture: Piece) -> Piece:
    corners = picture.rect.inset(ctx.px(18))
    stamp = _stamp(ctx, idea, corners.width, "premise" if ctx.large else "question")
    # A picture's credit has the far corner, and a poster's letter the near one.
    return picture.put(stamp, corners, "start" if idea.figure else "end")


def _poster(ctx: LayoutContext, idea: Idea, width: float, tallest: float) -> Piece | None:
    """An idea with no picture is its own words, set large on its colour. None if they do not fit."""
    padding = _padding(ctx) - ctx.px(_RIM)
    ink = ctx.colours.ink
    room = width - 2 * padding
    whole = Piece(round(width), round(min(tallest, width * 0.75)))
    # The stamp goes beside the letter.
    letter = ctx.text(idea.letter, "name" if ctx.large else "title", room)
    for title_style, text_style in (("title", "lead"), ("small_name", "body")):
        lines = ctx.lines(idea.title, title_style, room)
        lines += ctx.lines(idea.premise, "strong", room, ink) + ctx.lines(idea.text, text_style, room, ink)
        words = stack(spaced(line, min(line.gap, ctx.px(8))) for line in lines)
        if letter.height + words.height + 3 * padding <= whole.height and not words.split_word:
            inside = whole.rect.inset(padding)
            whole.add(ideas.strata(ctx, idea, whole.rect)).put(letter, inside).put(words, inside, down="end")
            return _stamped(ctx, idea, whole)
    return None


def _small_idea(ctx: LayoutContext, trial: Trial, width: float, picture_room: float) -> Piece:
    """Its name over the room for its stamp, and beside them its picture, if that is given any height."""
    idea = trial.idea
    assert idea
    gap = ctx.px(20)
    picture_width = width * 0.38
    room = width - picture_width - gap if picture_room else width
    pieces = _name(ctx, idea, room)
    if trial.answers:
        stamp = _stamp(ctx, idea, room, "premise")
        kept = ctx.px(34 * ctx.access.text_scale + 12)
        pieces.append(Piece(room, max(kept, stamp.height), gap=ctx.px(8)).add(stamp))
    words = stack(pieces)
    if not picture_room:
        return words
    picture_height = max(words.height, min(picture_room, picture_width * 1.2))
    return beside([ideas.picture(ctx, idea, picture_width, picture_height), words], gap)


def _asked(ctx: LayoutContext, trial: Trial, width: float, style: str) -> list[Piece]:
    reason_style = "name" if style == "caption" else style
    pieces = rows(ctx, trial.body, width, question=style, heading=reason_style)
    for piece in pieces:
        piece.gap = min(piece.gap, ctx.px(14))
    if trial.answers:
        pieces.append(spaced(_answers(ctx, trial.answers, width), ctx.px(24)))
    return pieces


def _answers(ctx: LayoutContext, answers: tuple[Control, ...], width: float) -> Piece:
    """Yes and No are equals. Not sure is quieter, and goes beneath them only if it must."""
    yes, no, not_sure = answers
    gap = ctx.px(16)
    third = answer_button(ctx, not_sure, "button", width)
    needed = max(answer_button(ctx, control, "question", width).width for control in (yes, no))
    shared = (width - third.width - 2 * gap) / 2
    if shared >= needed:
        return beside(
            [*(answer_button(ctx, control, "question", width, shared) for control in (yes, no)), third], gap
        )
    half = (width - gap) / 2
    pair = beside([answer_button(ctx, control, "question", half, half) for control in (yes, no)], gap)
    return stack([pair, spaced(answer_button(ctx, not_sure, "button", width, width), gap)])
