"""Turns a picture's stored values into sRGB, a part at a time, so that a large one is never copied whole."""

import io
import logging
from typing import Any

from PIL import Image, ImageMath
from PIL.ExifTags import Base as Tag

Box = tuple[int, int, int, int]

# Pillow scales these PNGs' values to 8 bits, but not the one value that stands for clear.
_CLEAR_SCALES = {"1": 255, "L;2": 85, "L;4": 17}
# libtiff has already put the bytes in order, and Pillow would swap them again.
_NATIVE_ORDER = {"F;32BF": "F;32NF", "I;16BS": "I;16NS", "I;32BS": "I;32NS"}

log = logging.getLogger(__name__)


def tiff_tag(image: Image.Image, tag: int, default: int = 0) -> int:
    value = getattr(image, "tag_v2", {}).get(tag, default)
    return int(value[0] if isinstance(value, tuple) else value)


class DecodedPicture:
    """A picture's pixels as its file stores them."""

    def __init__(self, image: Any, as_data: bool = False) -> None:
        stored = image.tile[0].args if image.format == "PNG" else ""
        clear = image.info.get("transparency")
        if image.format == "TIFF":
            tile = image.tile[0]
            if native := _NATIVE_ORDER.get(tile.args[0]):
                image.tile = [tile._replace(args=(native, *tile.args[1:]))]
        image.load()
        if clear is not None and stored in _CLEAR_SCALES and clear * _CLEAR_SCALES[stored] < 256:
            image.info["transparency"] = clear * _CLEAR_SCALES[stored]
        elif clear is not None and stored == "RGB;16B":
            image.info["transparency"] = tuple(level >> 8 for level in clear)
        self.image: Image.Image = image
        self.mode = "RGBA" if image.has_transparency_data else "RGB"
        self._levels = _black_and_white(image)
        self._transform = None if as_data else _profile_transform(image)

    def part(self, box: Box) -> Image.Image:
        """RGB or RGBA."""
        part = self.image.crop(box)
        if part.mode == self.mode and not self._transform:
            return part
        if self._levels:
            part = _eight_bit(part, *self._levels)
        if self.mode == "RGBA":
            alpha = part.convert("RGBA").getchannel("A")
            part.info.pop("transparency", None)
        if self._transform:
            part = self._transform.point(part.convert(self._transform.input_mode))
        if part.mode != "RGB":
            part = part.convert("RGB")
        if self.mode == "RGBA":
            part.putalpha(alpha)
        return part


def _black_and_white(image: Any) -> tuple[float, float] | None:
    """The values that stand for them, in grey of more than 8 bits."""
    if image.mode == "F":
        # Editors store light from 0 to 1, and some instruments store counts.
        return 0, max(1, image.getextrema()[1])
    if not image.mode.startswith("I"):
        return None
    white = 2 ** min(16, tiff_tag(image, Tag.BitsPerSample, 16)) - 1
    if image.mode == "I":
        # Signed or 32-bit values have no agreed range.
        darkest, brightest = image.getextrema()
        if darkest < 0:
            return darkest, max(darkest + 1, brightest)
        return 0, max(white, brightest)
    is_negative = tiff_tag(image, Tag.PhotometricInterpretation, 1) == 0
    return (white, 0) if is_negative else (0, white)


def _eight_bit(deep: Image.Image, black: float, white: float) -> Image.Image:
    clear = deep.info.pop("transparency", None)
    scale = 255 / (white - black)
    if deep.mode != "F":
        deep = deep.convert("I")
    grey = deep.point(lambda level: level * scale - black * scale).convert("L")
    if clear is not None:
        alpha = ImageMath.lambda_eval(lambda images: (images["deep"] != clear) * 255, deep=deep)
        grey.putalpha(alpha.convert("L"))
    return grey


def _profile_transform(image: Image.Image) -> Any:
    profile = image.info.get("icc_profile")
    if not profile or image.mode == "LAB":
        return None
    from PIL import ImageCms

    if image.mode == "CMYK":
        mode = "CMYK"
    elif image.mode[0] in "1LIF":
        mode = "L"
    else:
        mode = "RGB"
    try:
        return ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, TypeError, ImageCms.PyCMSError):
        log.warning("a picture has a colour profile that cannot be used, so it is taken as sRGB")
        return None
