"""Puts a page's body, bar and dock together."""

from dataclasses import replace

from kiosk.exhibit.frozen import frozen
from kiosk.layout import credits
from kiosk.layout.bar import bar, dock, number_badge
from kiosk.layout.context import TARGET, LayoutContext
from kiosk.layout.marks import Mark, Piece, Rect, Target, spaced, stack, wrap
from kiosk.layout.pages import lay_out_body
from kiosk.layout.sheet import Body, Sheet
from kiosk.visit.blocks import Control, Marker
from kiosk.visit.names import PageName, Verb
from kiosk.visit.page import Page

# Low reach keeps every control within this lowest share of the screen.
REACH = 0.4
_HEAD_PADDING = 18


def compose(ctx: LayoutContext, page: Page) -> "Composition":
    """Where a crowded page has no room for a credit, the running head makes some."""
    head_credits: list[str] = []
    while True:
        composed = _compose(ctx, page, head_credits)
        left_over = [credit for leaf in range(len(composed.docks)) for credit in composed.marks(leaf)[1]]
        if set(left_over) <= set(head_credits):
            return composed
        head_credits = list(dict.fromkeys(head_credits + left_over))


def _compose(ctx: LayoutContext, page: Page, head_credits: list[str]) -> "Composition":
    head = _running_head(ctx, page.title, head_credits)
    safe = ctx.safe_area(least_top=round(head.height) + ctx.px(22))
    # What is reserved for the bar and the dock decides what the body holds, and the other way about.
    leaves = 1
    dock_height = 0.0
    while True:
        first_bar = bar(ctx, page, safe.width, 0, leaves)
        bar_height = first_bar.height
        area = safe._replace(height=safe.height - bar_height - dock_height - ctx.px(24))
        body = lay_out_body(ctx, page, area)
        foot = ctx.height - safe.bottom
        rows_in_reach = int((ctx.height * REACH - foot - bar_height) // ctx.px(TARGET + 12))
        most_rows = min(rows_in_reach, 3 if ctx.portrait else 1)
        docks = [
            dock(ctx, _out_of_reach(ctx, page, body, leaf), safe.width, most_rows)
            for leaf in body.leaves or [Piece(0, 0)]
        ]
        tallest = max((piece.height + ctx.px(12) for piece, _ in docks if piece.height), default=0)
        if tallest <= dock_height and (leaves > 1 or len(body.leaves) <= 1):
            break
        leaves = max(leaves, len(body.leaves))
        dock_height = max(dock_height, tallest)
    if body.window and page.view:
        body.window = replace(body.window, turned=ctx.turns(page.view.picture, page.view.may_turn))
    body.fixed.add(head, safe.x - ctx.px(_HEAD_PADDING), ctx.px(12))
    dock_top = safe.bottom - bar_height - dock_height
    return Composition(ctx, page, body, docks, safe, dock_top, first_bar if leaves == 1 else None)


def _running_head(ctx: LayoutContext, title: str, head_credits: list[str]) -> Piece:
    width = ctx.safe_area().width
    padding = ctx.px(_HEAD_PADDING)
    pieces = [credits.label(ctx, credit, width) for credit in head_credits]
    if title:
        pieces.insert(0, ctx.backed(ctx.text(title, "credit", width, ctx.colours.ink), padding, ctx.px(5)))
    return stack(spaced(row, 0) for row in wrap(pieces, width + 2 * padding, padding))


@frozen
class Composition:
    """A page with all its leaves, so that turning one lays nothing out again."""

    ctx: LayoutContext
    page: Page
    body: Body
    # For each leaf, the stand-ins for controls out of reach, and their numbers.
    docks: list[tuple[Piece, dict[str, str]]]
    safe: Rect
    dock_top: float
    # None where each leaf needs a bar of its own.
    only_bar: Piece | None

    def marks(self, leaf: int) -> tuple[list[Mark], list[str]]:
        """A leaf from left to right, and the credits for which it has no room."""
        ctx = self.ctx
        page = self.page
        body = self.body
        safe = self.safe
        leaves = len(self.docks)
        stand_ins, numbers = self.docks[leaf]
        low = Piece(0, 0).put(self.only_bar or bar(ctx, page, safe.width, leaf, leaves), safe, down="end")
        low.add(stand_ins, safe.x, self.dock_top)
        marks = [*body.fixed.placed(), *(body.leaves[leaf].placed() if body.leaves else ())]
        docked = {mark.control.id for mark in stand_ins.placed() if isinstance(mark, Target)}
        for index, mark in enumerate(list(marks)):
            if isinstance(mark, Target) and mark.control.id in docked:
                marks[index] = replace(mark, spare=True)
                if mark.control.id in numbers:
                    marks += number_badge(ctx, numbers[mark.control.id], mark.rect).placed()
        marks += low.placed()
        stamps, left_over = credits.stamps(ctx, page, body, marks, safe)
        return marks + stamps, left_over

    def sheet(self, leaf: int = 0) -> Sheet:
        ctx = self.ctx
        page = self.page
        leaves = len(self.docks)
        marks, _ = self.marks(min(leaf, leaves - 1))
        window = self.body.window
        stage = self.body.stage
        if ctx.right_to_left:
            marks = [mark.mirrored(ctx.width) for mark in marks]
            window = window and window.mirrored(ctx.width)
            stage = stage and stage.mirrored(ctx.width)
        if page.name == PageName.ATTRACT:
            # A few pixels at each turn, so that nothing burns in.
            turn = int(page.step)
            across, down = ((turn * 7 + 4) % 9 - 4) * ctx.px(4), ((turn * 4 + 3) % 7 - 3) * ctx.px(4)
            marks = [
                mark if mark.rect.width >= ctx.width else mark.at(mark.rect.moved(across, down))
                for mark in marks
            ]
        return Sheet(tuple(marks), window, stage, leaves, tuple(self.body.soon.placed()))


def _out_of_reach(ctx: LayoutContext, page: Page, body: Body, leaf: Piece) -> list[Control]:
    """If any of a group is too high, all of it moves, so that like stays with like."""
    if not ctx.access.low_reach:
        return []
    targets = [mark for mark in (*body.fixed.placed(), *leaf.placed()) if isinstance(mark, Target)]
    high = {target.control.verb for target in targets if target.rect.y < ctx.height * (1 - REACH)}
    moved = {target.control.id for target in targets if target.control.verb in high}
    moved |= {marker.control.id for marker in page.all(Marker) if marker.control}
    controls = {control.id: control for control in page.controls if control.id in moved}
    # A replay's button comes and goes, so it never stands between the ideas.
    return sorted(controls.values(), key=lambda control: control.verb == Verb.REPLAY)
