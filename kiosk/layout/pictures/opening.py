"""Opens a picture as it was meant to be seen, or says why it cannot be."""

import io
import math
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from PIL import Image
from PIL.ExifTags import Base as Tag

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.formats import format_of
from kiosk.exhibit.yamlfile.encoding import Unreadable, read_bytes
from kiosk.layout.pictures.colour import DecodedPicture, tiff_tag
from kiosk.layout.pictures.profiles import ADOBE_RGB, icc_profile, is_adobe_rgb

FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "GIF", "BMP")
MOST_PIXELS = 160_000_000
DAMAGED = "is cut short or damaged. Copy it again from the original."
TOO_LARGE = f"has over {MOST_PIXELS // 10**6} megapixels. Save a smaller copy."
# What Pillow raises for a file that it cannot make sense of.
_PILLOW_ERRORS = (OSError, ValueError, SyntaxError, TypeError, struct.error)
# With the tiles being cut and the kiosk running, this leaves half of a 2 GB device free.
MOST_BYTES = 650_000_000
_MOST_WHOLE_PIXELS = 25_000_000

# Pillow refuses twice this.
Image.MAX_IMAGE_PIXELS = MOST_PIXELS // 2
# The flags for EXIF and XMP, either of which can turn a picture.
_WEBP_METADATA = 0x0C
_ENDINGS = {"JPEG": b"\xff\xd9", "MPO": b"\xff\xd9", "PNG": b"IEND"}
_XMP_TURN = re.compile(rb'tiff:Orientation(?:="|>)([0-9])')
_Turn = Image.Transpose
_TURNS = {
    2: _Turn.FLIP_LEFT_RIGHT,
    3: _Turn.ROTATE_180,
    4: _Turn.FLIP_TOP_BOTTOM,
    5: _Turn.TRANSPOSE,
    6: _Turn.ROTATE_270,
    7: _Turn.TRANSVERSE,
    8: _Turn.ROTATE_90,
}
# These are TIFFs inside, in which Pillow finds only a thumbnail.
_CAMERA_RAW = (".arw", ".cr2", ".dng", ".nef", ".pef", ".3fr", ".iiq")


class UnusablePicture(UserError):
    """The message follows the file's name: what is wrong with it, and the remedy."""


@contextmanager
def _opened(path: Path) -> Iterator[Image.Image]:
    """Not yet decoded. Whatever Pillow then raises becomes UnusablePicture."""
    from PIL import PngImagePlugin, TiffImagePlugin

    # Photoshop's history and a printer's profile both pass Pillow's 1 MB.
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY
    # Pillow's own decoder misreads uncompressed TIFFs that are turned, or stored plane by plane.
    TiffImagePlugin.READ_LIBTIFF = True
    image = None
    try:
        with warnings.catch_warnings(action="ignore"), _file(path) as file:
            if path.suffix.lower() in _CAMERA_RAW:
                raise UnusablePicture(_refusal(path))
            image = Image.open(file, formats=FORMATS)
            # Pillow takes these for signed, which makes the bright half dark.
            if image.mode == "I" and tiff_tag(image, Tag.SampleFormat, 1) == 1:
                raise UnusablePicture(_refusal(path))
            yield image
    except Image.DecompressionBombError:
        raise UnusablePicture(TOO_LARGE) from None
    except MemoryError:
        raise UnusablePicture("needs more memory than is free. Save a smaller copy.") from None
    except _PILLOW_ERRORS:
        reason = DAMAGED if image else _refusal(path)
        raise UnusablePicture(reason) from None


def _file(path: Path) -> BinaryIO:
    if path.suffix.lower() != ".svg":
        return path.open("rb")
    from kiosk.layout.pictures.svg import svg_as_png

    try:
        return io.BytesIO(svg_as_png(read_bytes(path, 20_000_000)))
    except Unreadable as fault:
        raise UnusablePicture(str(fault).removeprefix("This file ").removeprefix("This ")) from None


def _refusal(path: Path) -> str:
    kind = format_of(path)
    if kind in ("HEIC", "HEIF"):
        return "is a HEIC picture. Add it with the editor on your own computer, or export it as JPEG."
    if kind and kind not in FORMATS:
        return f"is in {kind} format, which the kiosk does not show. Export it as JPEG, PNG or SVG."
    with suppress(*_PILLOW_ERRORS), warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        tags = Image.Exif()
        tags.load_from_fp(file)
        if Tag.BitsPerSample in tags:
            return "is a kind of TIFF that the kiosk does not show. Save it as RGB with 8 or 16 bits."
    return "is damaged, or is not a picture. Save it again as JPEG, PNG, TIFF or WebP."


def _orientation(image: Any) -> int:
    """The EXIF turn that is still to be made. Pillow turns a TIFF itself."""
    if image.format == "TIFF":
        return 1
    # Other programs ignore a mistyped tag, and show the picture.
    with suppress(*_PILLOW_ERRORS):
        exif = _exif(image)
        if Tag.Orientation in exif:
            return int(exif[Tag.Orientation])
        # A device's Pillow looks for this in a PNG alone, and staff's in every kind of picture.
        turn = _XMP_TURN.search(image.info.get("xmp", b""))
        if turn:
            return int(turn[1])
    return 1


def _exif(image: Any) -> Image.Exif:
    if image.format == "PNG":
        exif = _png_exif(image.fp)
        if exif:
            image.info["exif"] = exif
    # A PNG's own method would decode every pixel first.
    return Image.Image.getexif(image)


def _is_marked_adobe_rgb(image: Image.Image) -> bool:
    """An embedded profile outranks the camera's mark."""
    with suppress(*_PILLOW_ERRORS):
        return (
            image.mode in ("RGB", "RGBA") and not image.info.get("icc_profile") and is_adobe_rgb(_exif(image))
        )
    return False


def has_colours_in_exif(path: Path) -> bool:
    """Whether only its EXIF says that the picture is not sRGB."""
    # Neither of these holds EXIF, and both are slow to open.
    if path.suffix.lower() == ".svg" or _webp_size(path):
        return False
    with _opened(path) as image:
        return _is_marked_adobe_rgb(image)


def _png_exif(file: BinaryIO) -> bytes:
    """It may come after the pixels."""
    file.seek(8)
    while True:
        head = file.read(8)
        name = head[4:]
        if len(head) < 8 or not name.isalpha() or name == b"IEND":
            return b""
        length = int.from_bytes(head[:4])
        if name == b"eXIf":
            return file.read(min(length, 2**20))
        file.seek(length + 4, io.SEEK_CUR)


def _webp_size(path: Path) -> tuple[int, int] | None:
    """Pillow sets aside room for every pixel just to tell this. None unless it is whole and unturned."""
    try:
        with path.open("rb") as file:
            head = file.read(30)
            length = file.seek(0, io.SEEK_END)
    except OSError:
        return None

    def number(start: int, end: int) -> int:
        return int.from_bytes(head[start:end], "little")

    if len(head) < 30 or head[:4] + head[8:12] != b"RIFFWEBP" or number(4, 8) + 8 != length:
        return None
    if head[12:16] == b"VP8X" and not head[20] & _WEBP_METADATA:
        return number(24, 27) + 1, number(27, 30) + 1
    if head[12:16] == b"VP8 " and head[23:26] == b"\x9d\x01\x2a":
        return number(26, 28) & 0x3FFF, number(28, 30) & 0x3FFF
    return None


def upright_size(path: Path) -> tuple[int, int]:
    size = _webp_size(path)
    if size and 0 < size[0] * size[1] <= MOST_PIXELS:
        return size
    with _opened(path) as image:
        return (image.height, image.width) if _orientation(image) in (5, 6, 7, 8) else image.size


def require_decodable(path: Path) -> None:
    """Cheap for a whole file: a JPEG or PNG is decoded only if it does not end as they do."""
    # Even a WebP's header takes long to open, and one this small cannot be too large.
    size = _webp_size(path)
    if size and math.prod(size) * 16 <= MOST_BYTES:
        return
    with _opened(path) as image, _file(path) as file:
        _require_memory(image)
        file.seek(max(0, file.seek(0, io.SEEK_END) - 16))
        if _ENDINGS.get(image.format or "", b"") not in file.read():
            image.draft(None, (1, 1))
            image.load()


def require_whole(path: Path) -> None:
    """Reads every byte of the pixels. A JPEG's are read at an eighth of their size, which is quicker."""
    with _opened(path) as image:
        _require_memory(image)
        image.draft(None, (1, 1))
        DecodedPicture(image, as_data=True)


def _require_memory(image: Image.Image) -> None:
    bands = len(image.getbands())
    if image.mode in ("1", "L", "P"):
        kept = 1
    elif image.mode.startswith("I;16"):
        kept = 2
    else:
        kept = 4
    bytes_a_pixel: float = kept
    # Besides the pixels that are kept, each decoder holds some of its own.
    if image.format == "WEBP":
        bytes_a_pixel += 12
    elif image.format == "TIFF":
        share = min(1, tiff_tag(image, Tag.RowsPerStrip, image.height) / image.height)
        if not tiff_tag(image, Tag.TileWidth):
            bytes_a_pixel += share * bands * tiff_tag(image, Tag.BitsPerSample) / 8
    elif image.info.get("progressive") and image.format != "PNG":
        bytes_a_pixel += 2 * bands
    if tiff_tag(image, Tag.Orientation, _orientation(image)) in _TURNS:
        bytes_a_pixel = max(bytes_a_pixel, 2 * kept)
    most = MOST_BYTES / bytes_a_pixel
    if image.width * image.height > most:
        raise UnusablePicture(
            f"needs more memory than a kiosk has. Save a copy of at most {int(most / 1e6)} megapixels."
        )


def decode_picture(path: Path, as_data: bool = False) -> DecodedPicture:
    """`as_data` leaves the colour profile alone, as a normal map needs."""
    with _opened(path) as image:
        _require_memory(image)
        turn = _TURNS.get(_orientation(image))
        if _is_marked_adobe_rgb(image):
            image.info["icc_profile"] = icc_profile(ADOBE_RGB)
        picture = DecodedPicture(image, as_data)
        if turn is not None:
            picture.image = picture.image.transpose(turn)
        return picture


def open_upright(path: Path, as_data: bool = False) -> Image.Image:
    """RGB or RGBA. A picture of over 25 megapixels is reduced to within that."""
    picture = decode_picture(path, as_data)
    width, height = picture.image.size
    factor = math.ceil(math.sqrt(width * height / _MOST_WHOLE_PIXELS))
    if factor == 1:
        return picture.part((0, 0, width, height))
    reduced = Image.new(picture.mode, (math.ceil(width / factor), math.ceil(height / factor)))
    for top in range(0, height, 64 * factor):
        strip = picture.part((0, top, width, min(height, top + 64 * factor)))
        reduced.paste(strip.reduce(factor), (0, top // factor))
    return reduced
