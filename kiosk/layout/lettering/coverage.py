"""Which languages this machine has fonts for, and which characters a device has."""

import logging
import re
from bisect import bisect
from pathlib import Path

from PIL import ImageFont

from kiosk.exhibit.model import Exhibit, Fonts
from kiosk.layout.lettering.faces import faces
from kiosk.layout.lettering.typesetter import Typesetter

# A stray symbol is the check's business. More than this share of letters missing means a missing font.
_TOLERATED = 0.05
_SAMPLE = 80
# Ranges of code points. A list, because the computer that checks an exhibit has other fonts than a device.
DRAWABLE = Path(__file__).with_name("drawable.txt")
_INVISIBLE = re.compile("[\\s\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\U000e0100-\U000e01ef]")

log = logging.getLogger(__name__)


def drawable_languages(exhibit: Exhibit, typesetter: Typesetter) -> tuple[str, ...]:
    first, *others = exhibit.offered_languages
    drawable = [first]
    for code in others:
        letters = sorted(filter(str.isalpha, set("".join(exhibit.translations[code].values()))))
        sample = letters[:: len(letters) // _SAMPLE + 1]
        missing = typesetter.count_missing(sample, code)
        if missing > _TOLERATED * len(sample):
            log.warning('the language "%s" is left out, because no installed font can draw it', code)
        else:
            drawable.append(code)
    return tuple(drawable)


def undrawable(characters: set[str], own: Fonts) -> set[str]:
    edges = []
    for written in DRAWABLE.read_text().split():
        first, last = written.split("-")
        edges += [int(first, 16), int(last, 16) + 1]
    # A character within a range has an odd number of edges before it.
    unlisted = {letter for letter in characters if bisect(edges, ord(letter)) % 2 == 0}
    missing = {letter for letter in unlisted if not _INVISIBLE.match(letter)}
    if missing and (own.heading or own.text):
        fonts = [ImageFont.truetype(choices[0].files[0], 24) for choices in faces(own).values()]
        box = [bytes(font.getmask("\U0010fffd")) for font in fonts]
        missing = {letter for letter in missing if [bytes(font.getmask(letter)) for font in fonts] == box}
    return missing
