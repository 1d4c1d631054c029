"""The pixels that the screen can ask for."""

import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageEnhance, ImageOps

from kiosk.exhibit.place import Place
from kiosk.layout.pictures.planes import Planes, read_planes
from kiosk.layout.pictures.pyramid import Cell, Region
from kiosk.layout.pictures.shapes import disc
from kiosk.layout.pictures.tiles import Source, TileStore


class TileJob(NamedTuple):
    source: Source
    cell: Cell

    def make(self, store: TileStore) -> Image.Image:
        return store.tile(self.source, self.cell)


class WholeJob(NamedTuple):
    """One of an animation's pictures, at its own size."""

    path: Path

    def make(self, store: TileStore) -> Planes:
        return read_planes(self.path)


class CropJob(NamedTuple):
    """A region of a picture at the size it is shown, with rounded corners."""

    path: Path
    region: Region
    size: tuple[int, int]
    radius: int = 0
    # Tinted bones, laid over the dimmed picture.
    layer: Path | None = None
    globe: Place | None = None

    def make(self, store: TileStore) -> Image.Image:
        image = self._cut(store, Source(self.path, globe=self.globe))
        if self.layer:
            image = ImageEnhance.Brightness(ImageEnhance.Color(image).enhance(0.4)).enhance(0.3)
            image.alpha_composite(self._cut(store, Source(self.layer, self.path)))
        if self.radius:
            image.putalpha(ImageChops.multiply(image.getchannel("A"), self._corners()))
        return image

    def _cut(self, store: TileStore, source: Source) -> Image.Image:
        pyramid = store.pyramid(source)
        level = pyramid.level_for(self.size[0] / (self.region[2] - self.region[0]))
        level = max(level, store.finest(source))
        extent = pyramid.extent(level)
        left, top, right, bottom = (edge * extent[index % 2] for index, edge in enumerate(self.region))
        x, y = int(left), int(top)
        joined = Image.new("RGBA", (math.ceil(right) - x, math.ceil(bottom) - y))
        for cell in pyramid.cells(level, self.region):
            corner = pyramid.pixels(cell)
            joined.paste(store.tile(source, cell), (corner[0] - x, corner[1] - y))
        return joined.resize(self.size, Image.Resampling.LANCZOS, (left - x, top - y, right - x, bottom - y))

    def _corners(self) -> Image.Image:
        width, height = self.size
        radius = min(self.radius, *(side // 2 for side in self.size))
        mask = Image.new("L", self.size, 255)
        circle = disc(radius)
        for right in (0, 1):
            for low in (0, 1):
                box = (right * radius, low * radius, (right + 1) * radius, (low + 1) * radius)
                quarter = circle.crop(box)
                mask.paste(quarter, (right * (width - radius), low * (height - radius)))
        return mask


class EarthJob(NamedTuple):
    """The middle of a cover, as a bank of earth with a ragged top."""

    path: Path
    size: tuple[int, int]

    def make(self, store: TileStore) -> Image.Image:
        across, down = store.size(self.path)
        width, height = self.size
        scale = 0.56 * min(across / width, down / height)
        half_x = width * scale / across / 2
        half_y = height * scale / down / 2
        middle = (0.5 - half_x, 0.5 - half_y, 0.5 + half_x, 0.5 + half_y)
        image = CropJob(self.path, middle, self.size).make(store)
        # The rock's own light and shade, at two scales, make the line of its top.
        rim = height // 5
        grey = image.crop((0, 0, width, rim)).convert("L")
        swell = ImageOps.autocontrast(grey.resize((9, 1), Image.Resampling.BOX)).resize(
            grey.size, Image.Resampling.BICUBIC
        )
        level = Image.blend(
            Image.blend(swell, ImageOps.autocontrast(grey), 0.4),
            Image.linear_gradient("L").resize(grey.size),
            0.62,
        )
        alpha = Image.new("L", self.size, 255)
        alpha.paste(level.point(lambda value: max(0, min(255, (value - 112) * 12))))
        image.putalpha(alpha)
        return image


Job = TileJob | WholeJob | CropJob | EarthJob
