"""An animation's picture as the stage holds it: brightness and alpha in one texture, colour in another."""

import math
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from kiosk.layout.pictures.colour import DecodedPicture
from kiosk.layout.pictures.opening import UnusablePicture, decode_picture, upright_size
from kiosk.layout.pictures.pyramid import LARGEST_TEXTURE

# A coverage map has one pixel for a square of this many of the picture's.
COVERAGE_BLOCK = 4
# Whole blocks, and few enough for the processor's cache.
_STRIP_ROWS = 28
CLEAR = 0
SOLID = 255
# Between the two, so that no block with one such pixel averages out as either.
_COVERAGE_OF_ALPHA = [CLEAR, *[128] * 254, SOLID]
# JPEG's Cb and Cr, and an unused band. Pillow's own conversion rounds them down.
_CHROMA_OF_RGB = (-0.168736, -0.331264, 0.5, 128, 0.5, -0.418688, -0.081312, 128, 0, 0, 0, 0)


class Coverage(NamedTuple):
    """Where a picture is wholly clear, and where it is wholly solid."""

    blocks: Image.Image
    picture_size: tuple[int, int]

    def range_within(self, left: float, top: float, right: float, bottom: float) -> tuple[int, int]:
        """The least and the most that a box is covered. Its edges are shares of the picture, which repeats
        sideways."""
        width, height = self.picture_size
        if left < 0 or right > 1:
            left = 0
            right = 1
        first_column, end_column = _blocks(left, right, width)
        first_row, end_row = _blocks(top, bottom, height)
        least, most = self.blocks.crop((first_column, first_row, end_column, end_row)).getextrema()
        assert isinstance(least, int) and isinstance(most, int)
        return least, most

    def trimmed(self, left: float, top: float, right: float, bottom: float) -> tuple[float, ...]:
        """The box without its clear margins."""
        width, height = self.picture_size
        first_column, end_column = _blocks(left, right, width)
        first_row, end_row = _blocks(top, bottom, height)
        painted = self.blocks.crop((first_column, first_row, end_column, end_row)).getbbox()
        if painted is None or min(left, top) < 0 or max(right, bottom) > 1:
            return left, top, right, bottom
        return (
            max(left, ((first_column + painted[0]) * COVERAGE_BLOCK - 1) / width),
            max(top, ((first_row + painted[1]) * COVERAGE_BLOCK - 1) / height),
            min(right, ((first_column + painted[2]) * COVERAGE_BLOCK + 1) / width),
            min(bottom, ((first_row + painted[3]) * COVERAGE_BLOCK + 1) / height),
        )


def _blocks(start: float, end: float, pixels: int) -> tuple[int, int]:
    """Smoothing reaches half a pixel further, and past the picture's edge it repeats the last one."""
    first = min(max(math.floor(start * pixels - 0.5), 0), pixels - 1)
    last = min(max(math.floor(end * pixels + 0.5), 0), pixels - 1)
    return first // COVERAGE_BLOCK, last // COVERAGE_BLOCK + 1


class Plane(NamedTuple):
    """Two bytes a pixel."""

    size: tuple[int, int]
    data: bytes


class Planes(NamedTuple):
    luma_and_alpha: Plane
    chroma: Plane
    coverage: Coverage


def read_planes(path: Path) -> Planes:
    if max(upright_size(path)) > LARGEST_TEXTURE:
        raise UnusablePicture(f"is over {LARGEST_TEXTURE} pixels a side. Save a smaller copy.")
    return split_planes(decode_picture(path), halve_chroma=_is_lossy(path))


def split_planes(picture: DecodedPicture, halve_chroma: bool) -> Planes:
    """With its colour at half size, a picture takes five eighths of the memory."""
    width, height = picture.image.size
    factor = 2 if halve_chroma else 1
    luma_strips = []
    chroma_strips = []
    blocks = Image.new("L", (math.ceil(width / COVERAGE_BLOCK), math.ceil(height / COVERAGE_BLOCK)))
    for top in range(0, height, _STRIP_ROWS):
        strip = picture.part((0, top, width, min(height, top + _STRIP_ROWS)))
        luma_and_alpha = strip.convert("LA")
        luma_strips.append(luma_and_alpha.tobytes())
        covered = luma_and_alpha.getchannel("A").point(_COVERAGE_OF_ALPHA)
        blocks.paste(covered.reduce(COVERAGE_BLOCK), (0, top // COVERAGE_BLOCK))
        # Pillow would blacken the colours under clear pixels, if it reduced them together with alpha.
        colours = strip.convert("RGB").reduce(factor)
        blue, red, _ = colours.convert("RGB", _CHROMA_OF_RGB).split()
        chroma_strips.append(Image.merge("LA", (blue, red)).tobytes())
    return Planes(
        Plane((width, height), b"".join(luma_strips)),
        Plane((math.ceil(width / factor), math.ceil(height / factor)), b"".join(chroma_strips)),
        Coverage(blocks, (width, height)),
    )


def _is_lossy(path: Path) -> bool:
    """Whether it is a JPEG or a lossy WebP, which nearly always hold their colour at half size already."""
    data = path.read_bytes()
    if data[8:12] != b"WEBP":
        return data.startswith(b"\xff\xd8")
    start = 12
    while start < len(data):
        if data[start : start + 4] == b"VP8 ":
            return True
        length = int.from_bytes(data[start + 4 : start + 8], "little")
        start += 8 + length + length % 2
    return False
