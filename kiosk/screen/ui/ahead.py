"""What to have ready, so that the next page opens with its pictures."""

from collections.abc import Collection
from dataclasses import dataclass, field

from kiosk.exhibit.replays import Playable, playable
from kiosk.layout.burial import Burial
from kiosk.layout.camera import Camera, closeness
from kiosk.layout.compose import compose
from kiosk.layout.context import LayoutContext
from kiosk.layout.marks import Photo
from kiosk.layout.pictures.jobs import Job, TileJob
from kiosk.layout.pictures.pyramid import Cell, Pyramid
from kiosk.layout.sheet import Window
from kiosk.screen.ui.fossil import view_sources
from kiosk.screen.ui.tiled import cells_seen, tile_jobs
from kiosk.visit.blocks import Backdrop
from kiosk.visit.foresight import likely_pages
from kiosk.visit.names import PageName
from kiosk.visit.page import View
from kiosk.visit.visit import Visit

# A tile takes 1 MiB. All of a layered picture's would take as much memory as a replay.
_MOST_FINE_TILES = 12


@dataclass
class Ahead:
    # Small pictures, and the large picture's coarsest tiles.
    pictures: list[Job] = field(default_factory=list)
    # These make it sharp, and are done without while a replay needs the memory.
    fine_tiles: list[TileJob] = field(default_factory=list)
    replay: Playable | None = None


def pictures_ahead(ctx: LayoutContext, visit: Visit, held: Collection[TileJob]) -> Ahead:
    """The tiles that are `held` for this page cost nothing more."""
    ahead = Ahead(replay=_replay_for_a_guess(visit))
    for page in likely_pages(visit):
        sheet = compose(ctx, page).sheet()
        ahead.pictures += [mark.job for mark in sheet.marks if isinstance(mark, Photo)]
        if page.view and sheet.window:
            pyramid = Pyramid(*ctx.picture_size(page.view.picture))
            sources = view_sources(page.view)
            ahead.pictures += [TileJob(source, Cell(pyramid.top, 0, 0)) for source in sources]
            cells = _opening_cells(ctx, pyramid, page.view, sheet.window)
            ahead.fine_tiles += tile_jobs(pyramid, sources, cells, ctx.picture_size)
        if sheet.stage and page.all(Backdrop):
            ahead.pictures += Burial(ctx, page.all(Backdrop)[0], sheet.stage, sheet.window).wanted
    ahead.fine_tiles = [job for job in ahead.fine_tiles if job not in held][:_MOST_FINE_TILES]
    return ahead


def _replay_for_a_guess(visit: Visit) -> Playable | None:
    """Any will do, because a story's replays share their scenery and their animals."""
    progress = visit.state.progress
    if visit.page.name != PageName.GUESS or progress is None or progress.group:
        return None
    replays = (playable(idea.replay) for idea in progress.story.hypotheses.values())
    return next(filter(None, replays), None)


def _opening_cells(ctx: LayoutContext, pyramid: Pyramid, view: View, window: Window) -> list[Cell]:
    camera = Camera((pyramid.width, pyramid.height), window.frame, window.turned)
    camera.rect = camera.framing(view, closeness(view, ctx.portrait))
    return cells_seen(pyramid, camera, window.clip)
