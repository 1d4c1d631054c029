"""The two pages that call to someone who is not touching the screen."""

from kiosk.layout import credits
from kiosk.layout.burial import SHADE
from kiosk.layout.buttons import button
from kiosk.layout.context import LayoutContext
from kiosk.layout.figures import photo
from kiosk.layout.flow import rows
from kiosk.layout.logos import backing
from kiosk.layout.marks import Piece, Rect, Ring, around, spaced, stack, wrap
from kiosk.layout.pages.frames import leaves_in, shade
from kiosk.layout.palette import faded
from kiosk.layout.sheet import Body, Window
from kiosk.visit.blocks import Backdrop, Figure, Passage
from kiosk.visit.page import Page

# The living animals stand within this much of their picture, from its top. The rest is foreground.
_ANIMALS_SHARE = 0.74
_MARGIN = 24
# The top edge that a credit takes in larger text.
_LARGE_CREDIT = 84
# The fossil goes beneath the living animals if it would span this share of the screen's width.
_LEAST_FOSSIL = 0.5


def attract(ctx: LayoutContext, page: Page, area: Rect) -> Body:
    """The question stands at the foot, and the animals or the fossil are whole above it."""
    name, *told = page.all(Passage)
    eyebrow = ctx.text(name.text, "eyebrow", area.width if ctx.portrait else area.width / 4)
    pieces = _words(ctx, told, area)
    masthead = _logos(ctx, page, area)
    if ctx.portrait:
        pieces.insert(0, eyebrow)
    else:
        pieces = [stack([piece], "centre", area.width) for piece in pieces]
        masthead = stack([ctx.backed(eyebrow), spaced(masthead, ctx.px(12))])
    top = max(area.y, area.bottom - stack(pieces).height)
    body = Body(leaves=leaves_in(pieces, area, "end"))
    room = Rect(0, 0, ctx.width, max(ctx.height / 4, top))
    if backdrops := page.all(Backdrop):
        body.stage = _living_stage(ctx, backdrops[0], room)
        behind_words = shade(ctx, room.bottom + ctx.px(30), ctx.px(80))
        behind_words.part = SHADE
        body.fixed.add(behind_words)
        if ctx.portrait:
            below_logos = area.y + masthead.height + ctx.px(_MARGIN) if masthead.height else 0
            _add_fossil(ctx, backdrops[0].fossil, body, body.stage._replace(y=round(below_logos)), room)
    else:
        # On a wide screen the masthead keeps to the side of it.
        side = area.x + masthead.width
        high: float = ctx.px(_LARGE_CREDIT if ctx.large else _MARGIN)
        if ctx.portrait:
            side = ctx.px(_MARGIN)
            high = max(high, area.y + masthead.height)
        frame = Rect(side, high, ctx.width - 2 * side, room.bottom - high - ctx.px(12))
        body.window = Window(frame, ctx.screen)
    body.fixed.put(masthead, area)
    return body


def _words(ctx: LayoutContext, passages: list[Passage], area: Rect) -> list[Piece]:
    """As large as they can be. On a wide screen a second line of the question would crowd the animals."""
    most = area.height * (0.32 if ctx.portrait else 0.16)
    question = next(passage.text for passage in passages if passage.role == "title")
    for style in ("display", "poster", "title", "heading"):
        if ctx.text(question, style, area.width).fits(most):
            break

    told = [passage for passage in passages if passage.role != "note"]
    notes = [ctx.text(passage.text, "note", area.width) for passage in passages if passage.role == "note"]
    pieces = rows(ctx, told, area.width, title=style) + wrap(notes, area.width, ctx.px(36))
    return [spaced(piece, min(piece.gap, ctx.px(16 if ctx.portrait else 4))) for piece in pieces]


def _logos(ctx: LayoutContext, page: Page, area: Rect) -> Piece:
    logos = [
        ctx.backed(
            photo(ctx, figure, min(ctx.px(300), area.width * 0.4), ctx.px(110)),
            fill=backing(figure.picture, ctx.colours.ground),
        )
        for figure in page.all(Figure)
    ]
    return stack(wrap(logos, area.width if ctx.portrait else 0, ctx.px(16)))


def _living_stage(ctx: LayoutContext, backdrop: Backdrop, room: Rect) -> Rect:
    """Nothing is cropped, and only the foreground may lie behind the words."""
    across, down = ctx.picture_size(backdrop.figure.picture)
    width = min(room.width, room.height / _ANIMALS_SHARE * across / down)
    height = width * down / across
    top = max(0, (room.height - height) * 0.6)
    return Rect((room.width - width) / 2, top, width, height).moved(0, 0)


def _add_fossil(ctx: LayoutContext, fossil: Figure, body: Body, stage: Rect, room: Rect) -> None:
    """Moves the living animals up to `stage`, if their fossil then fits beneath them."""
    margin = ctx.px(_MARGIN)
    label = credits.label(ctx, fossil.credit, ctx.safe_area().width)
    height = room.bottom - stage.bottom - label.height - margin
    shape = ctx.picture_shape(fossil.picture)
    width = min(room.width - 2 * margin, height * shape)
    if width < room.width * _LEAST_FOSSIL:
        return
    space = Rect(0, stage.bottom, room.width, height)
    frame = space.aligned(width, width / shape, "centre", "centre").moved(0, 0)
    body.stage = stage
    body.window = Window(frame, ctx.screen)
    body.fixed.add(label, (room.width - label.width) / 2, frame.bottom)


def idle(ctx: LayoutContext, page: Page, area: Rect) -> Body:
    title, countdown = page.all(Passage)
    colours = ctx.colours
    side = ctx.px(300)
    ripples = Piece(side, side)
    for share, alpha in ((1, 0.16), (0.78, 0.42), (0.56, 1)):
        ripples.marks.append(
            Ring(around(side / 2, side / 2, side / 2 * share), faded(colours.accent, alpha), ctx.px(3))
        )
    ripples.put(ctx.icon("hand", ctx.px(92), colours.ink, 1.2), ripples.rect, "centre", "centre")
    pieces = [
        ctx.text(title.text, "display", area.width, align="centre"),
        ctx.text(countdown.text, "lead", area.width, align="centre"),
        spaced(button(ctx, page.ways[0], area.width, tall=124), ctx.px(64)),
    ]
    stay = pieces[-1]
    fresh = button(ctx, page.ways[1], area.width, tall=124)
    pieces[-1] = spaced(stack(wrap([stay, fresh], area.width, ctx.px(28)), "centre"), stay.gap)
    if stack([ripples, *pieces]).height <= area.height:
        pieces.insert(0, ripples)
    whole = stack(pieces, "centre")
    # Low enough that its button is within anyone's reach.
    y = max(area.centre[1] - whole.height / 2, ctx.height * 0.62 - whole.height + pieces[-1].height)
    return Body(Piece(0, 0).add(whole, area.centre[0] - whole.width / 2, y))
