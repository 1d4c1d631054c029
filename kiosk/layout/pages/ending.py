"""The page that a story ends on: the scientists' card beside the visitor's."""

from typing import NamedTuple

from kiosk.layout import ideas
from kiosk.layout.context import LayoutContext
from kiosk.layout.figures import centred_photo
from kiosk.layout.flow import rows
from kiosk.layout.marks import Piece, Rect, beside, paginate, spaced, stack, wrap
from kiosk.layout.sheet import Body
from kiosk.visit.blocks import Figure
from kiosk.visit.game_blocks import Conclusion, Idea
from kiosk.visit.page import Page

_GAP = 24
_RIM = 8
_LEAST_FOSSIL = 240
_WIDEST_THUMBNAIL = 400
# The scientists' share of the width.
_SHARES = (0.54, 0.5, 0.45)


class Setting(NamedTuple):
    padding: int
    # The least height of the large picture, as a share of its width. Flatter frames cut off feet and heads.
    picture: float
    # The small picture's share of its card's width.
    thumbnail: float
    styles: dict[str, str]


_ROOMY = Setting(36, 0.5, 0.46, {"body": "lead"})
_USUAL = Setting(32, 0.44, 0.46, {})
_TIGHT = Setting(24, 0.4, 0.28, {"title": "heading", "heading": "name", "question": "strong"})


def ending(ctx: LayoutContext, page: Page, area: Rect) -> Body:
    theirs, own = page.all(Conclusion)
    designs = [(share, setting) for share in _SHARES for setting in (_ROOMY, _USUAL) if not ctx.large]
    designs += [(share, _TIGHT) for share in _SHARES]
    for share, setting in designs:
        # One card above the other, each has the whole width.
        if ctx.portrait and share != _SHARES[0]:
            continue
        cards = _both(ctx, theirs, own, area, share, setting)
        if cards and not cards.split_word:
            return Body(Piece(0, 0).put(cards, area))
    leaves = [*_in_turn(ctx, theirs, area), *_in_turn(ctx, own, area)]
    return Body(leaves=[Piece(0, 0).put(leaf, area) for leaf in leaves])


def _both(
    ctx: LayoutContext, theirs: Conclusion, own: Conclusion, area: Rect, share: float, setting: Setting
) -> Piece | None:
    """None if they cannot both be shown, with a picture worth looking at on the scientists' card."""
    gap = ctx.px(_GAP)
    if ctx.portrait:
        lower = _small_card(ctx, own, area.width, 0, setting)
        upper = _large_card(ctx, theirs, area.width, area.height - lower.height - gap, setting)
        return upper and stack([upper, spaced(lower, gap)])

    width = area.width * share
    own_width = area.width - width - gap
    first = _large_card(ctx, theirs, width, area.height, setting)
    second = _large_card(ctx, own, own_width, area.height, setting) if own.shown else None
    second = second or _small_card(ctx, own, own_width, area.height, setting)
    return beside([first, second], gap) if first and second.height <= area.height else None


def _picture(ctx: LayoutContext, shown: Idea | Figure, width: float, height: float) -> Piece:
    if isinstance(shown, Idea):
        return ideas.picture(ctx, shown, width, height)
    whole = Piece(width, height)
    room = whole.rect.inset(ctx.px(12))
    return whole.put(centred_photo(ctx, shown, room.width, room.height), room, down="centre")


def _head(ctx: LayoutContext, card: Conclusion, width: float, styles: dict[str, str]) -> list[Piece]:
    """How sure the scientists are shares the title's line, if it can."""
    pieces = rows(ctx, card.head, width, **styles)
    if card.meter:
        title = pieces.pop()
        lines = wrap([title, *rows(ctx, [card.meter], width)], width, ctx.px(32))
        pieces += [spaced(line, ctx.px(4)) for line in lines]
    return pieces


def _surface(ctx: LayoutContext, width: float, height: float) -> Piece:
    return Piece(width, height, [*ctx.surface(Rect(0, 0, width, height))])


def _large_card(
    ctx: LayoutContext, card: Conclusion, width: float, height: float, setting: Setting
) -> Piece | None:
    """Its picture above its words."""
    assert card.shown
    padding = ctx.px(setting.padding)
    rim = ctx.px(_RIM)
    inner = width - 2 * padding
    words = stack(_told(ctx, card, inner, setting) + rows(ctx, card.tally, inner))
    picture_height = height - words.height - 1.7 * padding - rim
    least = width * setting.picture
    # The fossil is never cropped, so it can do with less.
    if isinstance(card.shown, Figure):
        least = ctx.px(_LEAST_FOSSIL) if setting is _TIGHT else least * 0.8
    if picture_height < least:
        return None
    whole = _surface(ctx, width, height)
    whole.add(_picture(ctx, card.shown, width - 2 * rim, picture_height), rim, rim)
    return whole.add(words, padding, rim + picture_height + 0.7 * padding)


def _small_card(ctx: LayoutContext, card: Conclusion, width: float, height: float, setting: Setting) -> Piece:
    """Its picture beside its title, and its tally at its foot. It grows past `height` if it must."""
    gap = ctx.px(_GAP)
    padding = ctx.px(setting.padding)
    inner = width - 2 * padding
    head = _head(ctx, card, inner, setting.styles)
    if card.shown:
        across = min(inner * setting.thumbnail, ctx.px(_WIDEST_THUMBNAIL))
        title = stack(_head(ctx, card, inner - across - gap, setting.styles))
        head = [beside([_picture(ctx, card.shown, across, across * 2 / 3), title], gap)]
    words = stack(head + rows(ctx, card.body, inner, **setting.styles))
    tally = stack(rows(ctx, card.tally, inner))

    needed = words.height + tally.height + min(gap, tally.gap) + 2 * padding
    whole = _surface(ctx, width, max(height, needed))
    inside = whole.rect.inset(padding)
    above = inside._replace(height=words.height + whole.height - needed)
    return whole.put(words, above, down="centre").put(tally, inside, down="end")


def _told(ctx: LayoutContext, card: Conclusion, width: float, setting: Setting) -> list[Piece]:
    return _head(ctx, card, width, setting.styles) + rows(ctx, card.body, width, **setting.styles)


def _in_turn(ctx: LayoutContext, card: Conclusion, area: Rect) -> list[Piece]:
    """One card to a leaf, or to as many as its words need. Its picture stays in view."""
    padding = ctx.px(_TIGHT.padding)
    inside = Rect(0, 0, area.width, area.height).inset(padding)
    frame = inside._replace(width=0)
    words = inside
    if card.shown and ctx.portrait:
        frame = inside._replace(height=min(inside.width * 0.6, inside.height * 0.36))
        words = Rect(inside.x, frame.bottom + padding, inside.width, inside.bottom - frame.bottom - padding)
    elif card.shown:
        width = inside.width * 0.3
        frame = Rect(inside.x, inside.centre[1] - width * 0.4, width, width * 0.8)
        words = Rect(frame.right + padding, inside.y, inside.width - width - padding, inside.height)

    pieces = _told(ctx, card, words.width, _TIGHT)
    tally = rows(ctx, card.tally, words.width)
    # Bars are there to be compared, so they stay together if they can.
    pieces += [stack(tally)] if tally and stack(tally).height <= words.height else tally
    leaves = []
    for part in paginate(pieces, words.height):
        leaf = _surface(ctx, area.width, area.height)
        if card.shown:
            leaf.put(_picture(ctx, card.shown, frame.width, frame.height), frame)
        leaves.append(leaf.put(part, words, down="centre"))
    return leaves
