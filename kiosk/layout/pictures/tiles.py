"""The tile cache: one zip a picture, named by the picture's content."""

import functools
import hashlib
import io
import logging
import math
import threading
import zipfile
import zlib
from pathlib import Path
from typing import IO, NamedTuple

from PIL import Image

from kiosk.exhibit.atomic import writing
from kiosk.exhibit.place import Place
from kiosk.layout.pictures.colour import Box, DecodedPicture
from kiosk.layout.pictures.opening import decode_picture, has_colours_in_exif, upright_size
from kiosk.layout.pictures.pyramid import TILE, Cell, Pyramid

FORMAT = 1
# Raise it when made covers change their look.
COVER_FORMAT = 1
# The same for globes.
GLOBE_FORMAT = 1
GLOBE_SIDE = 1200
# RGBA under another name. Pillow's own scaling of RGBA blackens what is transparent, and fringes edges.
_UNBLENDED = "RGBX"

log = logging.getLogger(__name__)


class Source(NamedTuple):
    """A picture file, and how to cut it into tiles."""

    path: Path
    # A layer is resampled to the picture it lies over, so that their tiles line up. It may lack the
    # finest levels.
    over: Path | None = None
    as_data: bool = False
    # With any, it stands for the cover that the kiosk makes for this picture, which runs thin at these spots.
    glimpses: tuple[tuple[float, float], ...] = ()
    # With one, it stands for the globe that the kiosk makes from this world picture, turned to that place.
    globe: Place | None = None


class TileStore:
    """Safe to use from several threads. Where the cache cannot be written, tiles are kept in memory."""

    def __init__(self, cache: Path) -> None:
        self.folder = cache / f"tiles-{FORMAT}"
        self.size = functools.cache(upright_size)
        self._archives: dict[Source, Path | bytes] = {}
        self._locks: dict[Source, threading.Lock] = {}

    def pyramid(self, source: Source) -> Pyramid:
        if source.globe:
            return Pyramid(GLOBE_SIDE, GLOBE_SIDE)
        return Pyramid(*self.size(source.over or source.path))

    def finest(self, source: Source) -> int:
        """The finest level that has tiles."""
        if source.over is None:
            return 0
        return self.pyramid(source).finest_for(self.size(source.path))

    def tile(self, source: Source, cell: Cell) -> Image.Image:
        try:
            return _read_tile(self.prepare(source), cell)
        except (OSError, KeyError, zipfile.BadZipFile, RuntimeError, ValueError, EOFError, zlib.error):
            log.warning("the cached tiles of %s were damaged, and are being made again", source.path)
            return _read_tile(self.prepare(source, again=True), cell)

    def prepare(self, source: Source, again: bool = False) -> Path | bytes:
        with self._locks.setdefault(source, threading.Lock()):
            if again or source not in self._archives:
                path = self._cache_file(source)
                cached = not again and path.is_file()
                self._archives[source] = path if cached else self._keep(source, path)
            return self._archives[source]

    def _cache_file(self, source: Source) -> Path:
        with source.path.open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").hexdigest()[:24]
            file.seek(0)
            head = file.read(25)
        # Version 1.0.0 misread some TIFFs, and PNGs that are not 8 bits deep. Its tiles are not used.
        is_tiff = head[:2] in (b"II", b"MM")
        is_unusual_png = head[1:4] == b"PNG" and head[24:] != b"\x08"
        if is_tiff or is_unusual_png:
            digest += "t"
        # Versions up to 2.0.0 took such a picture for sRGB.
        if has_colours_in_exif(source.path):
            digest += "a"
        pyramid = self.pyramid(source)
        ending = "-data.zip" if source.as_data else ".zip"
        if source.glimpses:
            spots = " ".join(f"{across:g},{down:g}" for across, down in source.glimpses)
            ending = f"-cover-{COVER_FORMAT}-{zlib.crc32(spots.encode()):08x}.zip"
        if source.globe:
            ending = f"-globe-{GLOBE_FORMAT}-{source.globe.latitude:.2f}_{source.globe.longitude:.2f}.zip"
        return self.folder / f"{digest}-{pyramid.width}x{pyramid.height}{ending}"

    def _keep(self, source: Source, path: Path) -> Path | bytes:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with writing(path) as file:
                self._cut(source, file)
        except OSError as error:
            log.warning("cannot cache tiles in %s (%s), so they stay in memory", path.parent, error.strerror)
            packed = io.BytesIO()
            self._cut(source, packed)
            return packed.getvalue()
        return path

    def _cut(self, source: Source, file: IO[bytes]) -> None:
        pyramid = self.pyramid(source)
        finest = self.finest(source)
        with zipfile.ZipFile(file, "w") as archive:
            image = _write_finest(archive, pyramid, finest, _decoded(source))
            for level in range(finest + 1, pyramid.top + 1):
                for cell in pyramid.cells(level):
                    _write_tile(archive, cell, image.crop(pyramid.pixels(cell)))
                image = image.reduce(2)


def _write_finest(
    archive: zipfile.ZipFile, pyramid: Pyramid, level: int, picture: DecodedPicture
) -> Image.Image:
    """Returns the next level. The picture is the only thing held at full size."""
    half_width, half_height = pyramid.extent(level + 1)
    mode = _UNBLENDED if picture.mode == "RGBA" else "RGB"
    half = Image.new(mode, (math.ceil(half_width), math.ceil(half_height)))
    for cell in pyramid.cells(level):
        box = pyramid.pixels(cell)
        x = cell.column * TILE
        y = cell.row * TILE
        tile = _tile_of(picture, pyramid.extent(level), box)
        _write_tile(archive, cell, tile)
        inner = (x - box[0], y - box[1], tile.width, tile.height)
        half.paste(tile.reduce(2, inner), (x // 2, y // 2))
    return half


def _tile_of(picture: DecodedPicture, extent: tuple[float, float], box: Box) -> Image.Image:
    width, height = picture.image.size
    if (width, height) == extent:
        return _unblended(picture.part(box))
    left, right = (min(width, edge * width / extent[0]) for edge in box[::2])
    top, bottom = (min(height, edge * height / extent[1]) for edge in box[1::2])
    # As far as the filter reaches.
    margin = 3 * (int(width / extent[0]) + 1)
    x = max(0, int(left) - margin)
    y = max(0, int(top) - margin)
    part = picture.part((x, y, min(width, int(right) + margin), min(height, int(bottom) + margin)))
    size = (box[2] - box[0], box[3] - box[1])
    within = (left - x, top - y, right - x, bottom - y)
    # Much of a layer is clear, and finding that out is far quicker than filtering it.
    is_clear = part.mode == "RGBA" and part.getbbox() is None
    resampling = Image.Resampling.NEAREST if is_clear else Image.Resampling.BICUBIC
    return _unblended(part).resize(size, resampling, within)


def _unblended(part: Image.Image) -> Image.Image:
    if part.mode == "RGB":
        return part
    return Image.frombuffer(_UNBLENDED, part.size, part.tobytes(), "raw", _UNBLENDED, 0, 1)


def _decoded(source: Source) -> DecodedPicture:
    if source.globe:
        from kiosk.layout.pictures.globe import make_globe

        return DecodedPicture(make_globe(source.globe, GLOBE_SIDE))
    if not source.glimpses:
        return decode_picture(source.path, source.as_data)
    from kiosk.layout.pictures.cover import make_cover

    return DecodedPicture(make_cover(source.path, source.glimpses))


def _name(cell: Cell) -> str:
    return f"{cell.level}/{cell.column}-{cell.row}"


def _write_tile(archive: zipfile.ZipFile, cell: Cell, tile: Image.Image) -> None:
    # Pillow would copy the picture's own comment into every tile.
    tile.info.clear()
    with archive.open(f"{_name(cell)}.jpg", "w") as file:
        tile.save(file, "JPEG", quality=93, subsampling=0)
    if tile.mode == "RGB":
        return
    alpha = tile.getchannel(3)
    if alpha.getextrema() != (255, 255):
        with archive.open(f"{_name(cell)}.png", "w") as file:
            # With a palette, Pillow tries none of PNG's filters, which double the time and save nothing here.
            alpha.convert("P").save(file, "PNG", compress_level=1, compress_type=zlib.Z_RLE)


def _read_tile(packed: Path | bytes, cell: Cell) -> Image.Image:
    opened = packed.open("rb") if isinstance(packed, Path) else io.BytesIO(packed)
    with opened as whole:
        archive = zipfile.ZipFile(whole)
        colours = archive.getinfo(f"{_name(cell)}.jpg")
        members = archive.infolist()
        whole.seek(-12, io.SEEK_END)
        if int.from_bytes(whole.read(2), "little") != len(members):
            raise zipfile.BadZipFile("it lists fewer members than it holds")
        tile = Image.open(io.BytesIO(archive.read(colours)), formats=["JPEG"]).convert("RGBA")
        # Any transparency comes next. Opening that member also proves that its name is undamaged.
        for member in members[members.index(colours) + 1 :][:1]:
            with archive.open(member) as file:
                if member.filename.endswith(".png"):
                    tile.putalpha(Image.open(io.BytesIO(file.read()), formats=["PNG"]).convert("L"))
    return tile
