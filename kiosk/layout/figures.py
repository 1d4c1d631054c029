"""Pictures set into a page: photographs, the size chart and the timeline."""

from kiosk.layout.context import LayoutContext
from kiosk.layout.marks import Box, Photo, Piece, Rect, Ring, Stroke, around, beside, spaced, stack
from kiosk.layout.palette import BLACK, ROCK, colour_of, faded, mix
from kiosk.layout.pictures.jobs import CropJob
from kiosk.layout.pictures.pyramid import WHOLE
from kiosk.visit.blocks import Figure, Moment, Moments, SizeChart

_SEA = colour_of("#243240")
_SEA_INSET = 3


def photo(ctx: LayoutContext, figure: Figure, width: float, height: float, radius: int = 0) -> Piece:
    """Fills the frame by cropping, or if the figure is whole, shrinks the frame to it. Never stretches."""
    across, down = (1, 1) if figure.globe else ctx.picture_size(figure.picture)
    region = WHOLE
    if figure.whole:
        scale = min(width / across, height / down)
        width, height = across * scale, down * scale
    else:
        scale = max(width / (across * figure.span), height / down)
        share_x, share_y = min(1, width / scale / across), min(1, height / scale / down)
        left = min(1 - share_x, max(0, figure.look_at[0] / 100 - share_x / 2))
        top = min(1 - share_y, max(0, figure.look_at[1] / 100 - share_y / 2))
        region = (left, top, min(1, left + share_x), min(1, top + share_y))
    size = (max(1, round(width)), max(1, round(height)))
    whole = Piece(*size)
    job = CropJob(figure.picture, region, size, radius, figure.layer, figure.globe)
    if figure.globe:
        # Open sea holds the globe's place until it is drawn. A ring this thick is a disc that costs nothing.
        reach = size[0] / 2 - _SEA_INSET
        whole.marks.append(Ring(around(*whole.rect.centre, reach / 2), _SEA, reach))
    whole.marks.append(Photo(whole.rect, job, credit=figure.credit))
    if figure.pin:
        # The picture itself is never mirrored, so its pin must end up where it started.
        x = (100 - figure.pin[0] if ctx.right_to_left else figure.pin[0]) / 100 * size[0]
        y = figure.pin[1] / 100 * size[1]
        colours = ctx.colours
        whole.marks += [
            Ring(around(x, y, ctx.px(34)), colours.ink, ctx.px(4), ctx.px(2)),
            Box(around(x, y, ctx.px(17)), colours.ground, ctx.px(17)),
            Box(around(x, y, ctx.px(13)), colours.accent, ctx.px(13)),
        ]
    return whole


def stand_in(picture: Photo) -> Box | None:
    """Bare rock in the shape of a picture that has not come. A globe has its sea instead."""
    job = picture.job
    if not isinstance(job, CropJob) or job.globe:
        return None
    return Box(picture.rect, mix(BLACK, ROCK, 0.6), job.radius)


def round_picture(ctx: LayoutContext, figure: Figure, side: int) -> Piece:
    whole = Piece(side, side)
    line = max(ctx.px(3), side // 70)
    whole.marks.append(Box(whole.rect, BLACK, side))
    whole.add(photo(ctx, figure, side, side, side))
    return whole.add(Piece(0, 0, [Ring(whole.rect.inset(line / 2), ctx.on_ground.colours.ink, line)]))


def centred_photo(ctx: LayoutContext, figure: Figure, width: float, height: float) -> Piece:
    return stack([photo(ctx, figure, width, max(ctx.px(120), height), ctx.px(22))], "centre", width)


def size_chart(ctx: LayoutContext, chart: SizeChart, width: float, height: float) -> Piece:
    caption = ctx.text(chart.caption, "note", width, align="centre")
    room = max(ctx.px(140), height - caption.height - caption.gap - ctx.px(4))
    standing = [
        (chart.animal, chart.length_metres, chart.length_metres / ctx.picture_shape(chart.animal.picture))
    ]
    for path, metres in chart.guides:
        guide = Figure(path, whole=True)
        standing.append((guide, metres * ctx.picture_shape(path), metres))
    gap = ctx.px(18)
    tallest = max(tall for _, _, tall in standing)
    scale = min((width - gap * len(chart.guides)) / sum(long for _, long, _ in standing), room / tallest)
    close_up = []
    if chart.length_metres * scale < width * 0.6 and room > ctx.px(420):
        # Beside a child a small animal is a speck, so it is shown large as well.
        scale = min(scale, room * 0.36 / tallest)
        close_up = [
            photo(ctx, chart.animal, width, room - tallest * scale - ctx.px(44)),
            Piece(0, ctx.px(44)),
        ]
    guide_colour = faded(ctx.colours.ink, 0.5)
    row = Piece(0, tallest * scale)
    for index, (figure, long, tall) in enumerate(standing):
        piece = photo(ctx, figure, long * scale, tall * scale)
        if index:
            piece.marks = [
                Photo(mark.rect, mark.job, guide_colour) for mark in piece.marks if isinstance(mark, Photo)
            ]
        row.add(piece, row.width, row.height - piece.height)
        row.width += piece.width + (gap if index < len(chart.guides) else 0)
    ground = Piece(width, ctx.px(3))
    ground.marks.append(Box(ground.rect, ctx.colours.edge))
    return stack([*close_up, row, ground, caption], "centre", width)


def timeline(ctx: LayoutContext, block: Moments, width: float, height: float) -> Piece:
    """True distances on the line, evenly spaced labels beside it."""
    colours = ctx.colours
    axis = ctx.px(30)
    indent = ctx.px(150)
    least = ctx.px(12)
    for picture_height in (ctx.px(170), ctx.px(120), ctx.px(84), 0):
        labels = [_moment(ctx, moment, width - indent, picture_height) for moment in block.moments]
        used = sum(label.height for label in labels)
        if used + least * len(labels) <= height and not stack(labels).split_word:
            break
    gap = min(ctx.px(120), max(least, (height - used) / max(1, len(labels) - 1)))
    whole = Piece(width, used + gap * (len(labels) - 1))
    top, bottom = labels[0].height / 2, whole.height - labels[-1].height / 2
    whole.marks.append(Box(Rect(axis - ctx.px(7), top, ctx.px(14), bottom - top), colours.rule, ctx.px(7)))
    y = 0.0
    dots = []
    for moment, label in zip(block.moments, labels, strict=True):
        at = top + (bottom - top) * moment.along
        colour, radius = (colours.accent, ctx.px(19)) if moment.current else (colours.ink, ctx.px(9))
        if moment.current:
            since = Rect(axis - ctx.px(7), at, ctx.px(14), bottom - at)
            whole.marks.append(Box(since, mix(colours.ground, colours.accent, 0.55), ctx.px(7)))
        leader = Rect(axis, at, indent - ctx.px(14) - axis, y + label.height / 2 - at)
        whole.marks.append(Stroke(leader, colour if moment.current else colours.edge, ctx.px(2)))
        dots.append(Box(around(axis, at, radius), colour, radius))
        whole.add(label, indent, y)
        y += label.height + gap
    whole.marks += sorted(dots, key=lambda dot: dot.radius)
    return whole


def _moment(ctx: LayoutContext, moment: Moment, width: float, picture_height: int) -> Piece:
    pictures = []
    gap = ctx.px(24)
    if moment.figure and picture_height:
        frame = Piece(picture_height * 1.6, picture_height)
        shown = photo(ctx, moment.figure, frame.width, frame.height, ctx.px(12))
        pictures = [frame.put(shown, frame.rect, "centre", "centre")]
        width = width - frame.width - gap
    style = "strong" if moment.current else "body"
    title = ctx.text(moment.title, "name" if pictures else style, width)
    when = ctx.text(moment.when, "note", width, ctx.colours.accent if moment.current else None)
    return beside([*pictures, stack([title, spaced(when, 0)])], gap)
