"""The tiles of one picture, and of the layer over it, that the screen can see."""

from collections.abc import Callable
from pathlib import Path

from kivy.graphics import BindTexture, InstructionGroup, Mesh
from kivy.graphics.texture import Texture

from kiosk.layout.camera import Camera
from kiosk.layout.marks import Rect
from kiosk.layout.pictures.jobs import TileJob
from kiosk.layout.pictures.pyramid import Cell, Pyramid
from kiosk.layout.pictures.tiles import Source
from kiosk.screen.ui.shaders import VERTEX_FORMAT
from kiosk.screen.ui.textures import Textures

# A level is used until its pixels are magnified by this much.
_STRETCH = 1.25

Slot = tuple[BindTexture, BindTexture, Mesh]


def cells_seen(pyramid: Pyramid, camera: Camera, clip: Rect) -> list[Cell]:
    across, down = zip(camera.share(clip.x, clip.y), camera.share(clip.right, clip.bottom), strict=True)
    seen = (min(across), min(down), max(across), max(down))
    return list(pyramid.cells(pyramid.level_for(camera.length(100), _STRETCH), seen))


def tile_jobs(
    pyramid: Pyramid,
    sources: tuple[Source, ...],
    cells: list[Cell],
    picture_size: Callable[[Path], tuple[int, int]],
) -> list[TileJob]:
    """The tiles that show those cells. A layer has none finer than its own pixels."""
    finest = {source: pyramid.finest_for(picture_size(source.path)) for source in sources if source.over}
    jobs = (
        TileJob(source, cell.no_finer_than(finest.get(source, 0))) for cell in cells for source in sources
    )
    return list(dict.fromkeys(jobs))


class TiledPicture:
    """A tile that has not arrived is stood in for by its part of a coarser one."""

    def __init__(self, textures: Textures) -> None:
        self.group = InstructionGroup(nocompiler=True)
        # The tiles being drawn, stand-ins included.
        self.in_use: list[TileJob] = []
        self._textures = textures
        self._shown: dict[Cell, Slot] = {}
        self._free: list[Slot] = []
        # The tiles that each is shown by, base, layer and body: its own, or stand-ins.
        self._shown_by: dict[Cell, tuple[Cell, ...]] = {}
        self._sources: tuple[Source, ...] = ()
        self._arranged: object = None

    def has(self, pyramid: Pyramid, source: Source) -> bool:
        return bool(self._textures.picture(TileJob(source, Cell(pyramid.top, 0, 0))))

    def lost(self, pyramid: Pyramid, source: Source) -> bool:
        return self._textures.picture(TileJob(source, Cell(pyramid.top, 0, 0))) == ()

    def arrange(self, pyramid: Pyramid, sources: tuple[Source, ...], cells: list[Cell]) -> None:
        arranged = (sources, cells, self._textures.arrivals)
        if arranged == self._arranged:
            return
        if sources != self._sources:
            self.clear()
        self._arranged = arranged
        self._sources = sources
        for cell in self._shown.keys() - cells:
            self._vacate(cell)
        for cell in cells:
            if self._shown_by.get(cell) != (cell, cell, cell):
                self._show(pyramid, cell)
        self.in_use = [
            TileJob(source, tile)
            for tiles in self._shown_by.values()
            for source, tile in zip(sources, tiles, strict=False)
        ]

    def clear(self) -> None:
        self._arranged = None
        self.in_use = []
        for cell in list(self._shown):
            self._vacate(cell)

    def _show(self, pyramid: Pyramid, cell: Cell) -> None:
        best = [self._best(pyramid, source, cell) for source in self._sources]
        # Where there are fewer than three pictures, the last fills the other places.
        base, over, body = (*best, best[-1], best[-1])[:3]
        if not (base and over and body) or self._shown_by.get(cell) == (base[1], over[1], body[1]):
            return
        if cell not in self._shown:
            self._shown[cell] = self._free.pop() if self._free else self._new_slot()
        self._shown_by[cell] = (base[1], over[1], body[1])
        layer_binding, body_binding, mesh = self._shown[cell]
        mesh.texture = base[0]
        layer_binding.texture = over[0]
        body_binding.texture = body[0]
        region = pyramid.region(cell)
        boxes = (region, *(pyramid.within(tile, region) for _, tile in (body, base, over)))
        mesh.vertices = [box[edge] for y in (1, 3) for x in (0, 2) for box in boxes for edge in (x, y)]
        mesh.indices = [0, 1, 2, 1, 3, 2]

    def _best(self, pyramid: Pyramid, source: Source, cell: Cell) -> tuple[Texture, Cell] | None:
        while cell.level <= pyramid.top:
            if sprite := self._textures.picture(TileJob(source, cell)):
                return sprite[0].texture, cell
            cell = cell.parent
        return None

    def _new_slot(self) -> Slot:
        slot = (BindTexture(index=1), BindTexture(index=3), Mesh(fmt=VERTEX_FORMAT, mode="triangles"))
        for instruction in slot:
            self.group.add(instruction)
        return slot

    def _vacate(self, cell: Cell) -> None:
        slot = self._shown.pop(cell)
        for instruction in slot:
            instruction.texture = None
        slot[-1].indices = []
        del self._shown_by[cell]
        self._free.append(slot)
