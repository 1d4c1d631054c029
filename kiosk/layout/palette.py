"""Every colour on screen, worked out from the theme's three."""

from functools import lru_cache

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Colours
from kiosk.layout.marks import Colour

BLACK: Colour = (0, 0, 0, 1)
WHITE: Colour = (1, 1, 1, 1)
# What stands in for a picture that has not come.
ROCK: Colour = (0.54, 0.46, 0.35, 1)


def colour_of(written: str) -> Colour:
    red, green, blue = bytes.fromhex(written[1:])
    return (red / 255, green / 255, blue / 255, 1)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return (red, green, blue, alpha)


def faded(colour: Colour, alpha: float) -> Colour:
    return (*colour[:3], alpha)


def _luminance(colour: Colour) -> float:
    linear = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour[:3])
    return float(sum(part * weight for part, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)))


def contrast(first: Colour, second: Colour) -> float:
    """The ratio that WCAG defines, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


@frozen
class Palette:
    ground: Colour
    ink: Colour
    soft: Colour
    accent: Colour
    # A control's outline, a dividing rule, and a panel's fill.
    edge: Colour
    rule: Colour
    panel: Colour
    fits: Colour
    against: Colour


@lru_cache(maxsize=16)
def palette(colours: Colours, high_contrast: bool, inverted: bool = False) -> Palette:
    ground = BLACK if high_contrast else colour_of(colours.background)
    ink = WHITE if high_contrast else colour_of(colours.text)
    if inverted:
        ground, ink = ink, ground
    panel = mix(ground, ink, 0 if high_contrast else 0.065)
    edge = mix(ground, ink, 0.52 if inverted else 0.44)
    extreme = max(BLACK, WHITE, key=lambda colour: contrast(colour, ground))

    def legible(colour: Colour) -> Colour:
        ratio = 10 if high_contrast else 7.5
        steps = (mix(colour, extreme, step / 20) for step in range(21))
        return next((step for step in steps if contrast(step, mix(ground, ink, 0.13)) >= ratio), extreme)

    return Palette(
        ground=ground,
        ink=ink,
        soft=ink if high_contrast else legible(mix(ground, ink, 0.76)),
        accent=legible(colour_of("#ffe04a" if high_contrast else colours.accent)),
        edge=ink if high_contrast else edge,
        rule=mix(ground, ink, 0.7 if high_contrast else 0.19),
        panel=panel,
        fits=legible(colour_of("#9fdcb0" if extreme == WHITE else "#1f8a4c")),
        against=legible(colour_of("#f08a70" if extreme == WHITE else "#c23a1c")),
    )
