"""Which font files set headings and text."""

import logging
from pathlib import Path
from typing import Literal

import fontpkg_atkinson_hyperlegible
import fontpkg_eb_garamond
from PIL import ImageFont

from kiosk.exhibit.formats import format_of
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Fonts

FaceName = Literal["heading", "text"]
# Named, because automatic fallback mixes Chinese and Japanese letter forms within a line.
_HAN = {"zh-hant": "TC", "zh-tw": "TC", "zh-hk": "HK", "zh-mo": "HK", "ja": "JP", "ko": "KR"}

log = logging.getLogger(__name__)


@frozen
class Face:
    """A font family and its files."""

    family: str
    # Regular, italic, bold and bold italic.
    files: tuple[Path, Path, Path, Path]


def faces(own: Fonts) -> dict[FaceName, tuple[Face, ...]]:
    """For each use, the museum's own font if it has one, then the built-in font."""
    garamond = fontpkg_eb_garamond.ROOT / "files"
    atkinson = fontpkg_atkinson_hyperlegible.ROOT / "files"
    upright = garamond / "EBGaramond[wght].ttf"
    italic = garamond / "EBGaramond-Italic[wght].ttf"
    regular, slanted, bold, both = (
        atkinson / f"AtkinsonHyperlegible-{cut}.ttf" for cut in ("Regular", "Italic", "Bold", "BoldItalic")
    )
    return {
        "heading": (*_own(own.heading), Face("EB Garamond", (upright, italic, upright, italic))),
        "text": (*_own(own.text), Face("Atkinson Hyperlegible", (regular, slanted, bold, both))),
    }


def han_region(language: str) -> str:
    """Which of Noto's Chinese, Japanese and Korean faces suits a language."""
    return next((region for start, region in _HAN.items() if language.lower().startswith(start)), "SC")


def family_of(path: Path) -> str | None:
    """None if the file is not a font that Pango uses. Pillow alone would take a WOFF."""
    if format_of(path).startswith("WOFF"):
        return None
    try:
        return ImageFont.truetype(path).getname()[0]
    except OSError:
        return None


def _own(path: Path | None) -> tuple[Face, ...]:
    if path is None:
        return ()
    family = family_of(path)
    if family is None:
        log.warning("%s is not a font, so the built-in one is used", path)
        return ()
    return (Face(family, (path, path, path, path)),)
