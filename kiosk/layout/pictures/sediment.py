"""Paints loose sediment from above: a surface is shaped, coloured, then lit by a low sun.

A kiosk has Pillow but no NumPy, so each field is a floating-point picture. Heights are in pixels.
"""

import math
import random
from collections.abc import Callable
from typing import Any, cast

from PIL import Image, ImageChops, ImageFilter, ImageMath

Rgb = tuple[float, float, float]
Size = tuple[int, int]

# The sun stands at the upper left, as on the drawn plates. This is the tangent of its height.
_SUN = 0.52
_SKY: Rgb = (0.40, 0.385, 0.39)
_SUNLIGHT: Rgb = (0.66, 0.65, 0.62)
_STONES = ((128, 122, 114), (176, 164, 146), (98, 92, 88), (150, 116, 88), (204, 194, 176), (120, 104, 90))
# Tables for a stone's edge, which is made thousands of times.
_SOFT = [min(255, level * 5) for level in range(256)]
_HARD = [0] + [255] * 255
_STRIP_PIXELS = 64_000


def field(formula: Callable[..., Any], *fields: Image.Image) -> Image.Image:
    """Works out `formula` at every pixel."""
    width, height = fields[0].size
    # Each step of a formula makes a new image, and small ones stay in the processor's cache.
    rows = max(1, _STRIP_PIXELS // width)
    result = None
    for top in range(0, height, rows):
        box = (0, top, width, min(height, top + rows))
        strip = _worked_out(formula, [image.crop(box) for image in fields])
        result = result or Image.new(strip.mode, (width, height), None)
        result.paste(strip, box)
    assert result
    return result


def _worked_out(formula: Callable[..., Any], fields: list[Image.Image]) -> Image.Image:
    named = {f"f{number}": _floating(image) for number, image in enumerate(fields)}
    return cast(Image.Image, ImageMath.lambda_eval(lambda given: formula(*map(given.get, named)), **named))


def _floating(image: Image.Image) -> Image.Image:
    return image if image.mode == "F" else image.convert("F")


def clamp(value: Any) -> Any:
    return ImageMath.imagemath_min(ImageMath.imagemath_max(value, 0.0), 1.0)


def blurred(image: Image.Image, radius: float) -> Image.Image:
    """Pillow's own blur keeps only 256 levels, which would show as terraces."""
    small = tuple(max(1, round(side / radius)) for side in image.size)
    return (
        image.convert("F")
        .resize((small[0], small[1]), Image.Resampling.BILINEAR)
        .resize(image.size, Image.Resampling.BICUBIC)
    )


class Sediment:
    """`unit` is a thousandth of the picture's mean side, so the look is the same at any size."""

    def __init__(self, size: Size, seed: int) -> None:
        self.size = size
        self.unit = math.sqrt(size[0] * size[1]) / 1000
        self._chance = random.Random(seed)

    def noise(self, wavelength: float) -> Image.Image:
        """Smooth chance from about -1 to 1."""
        # A step of just over a pixel would beat against the pixels, and show as a grid.
        step = wavelength * self.unit if wavelength * self.unit > 1.3 else 1.0
        across, down = (side / step for side in self.size)
        cells = (math.ceil(across) + 4, math.ceil(down) + 4)
        coarse = Image.frombytes("L", cells, self._chance.randbytes(cells[0] * cells[1]))
        signed = coarse.convert("F").point(lambda level: level * (1 / 127.5) - 1)
        box = (2, 2, 2 + across, 2 + down)
        return signed.resize(self.size, Image.Resampling.BICUBIC, box)

    def clouds(self, wavelength: float, octaves: int) -> Image.Image:
        total = self.noise(wavelength / 2.1 ** (octaves - 1))
        for octave in reversed(range(octaves - 1)):
            total = field(lambda fine, wide: wide + fine * 0.5, total, self.noise(wavelength / 2.1**octave))
        return total

    def paint(self, colour: Rgb, mound: Image.Image, depth: Image.Image) -> Image.Image:
        """`mound` is the swell of what is buried, and `depth` the share of sediment left over it."""
        unit = self.unit
        ripples = self._ripples()
        windswept = field(lambda patch, left: clamp(0.62 + patch * 0.7) * left * left, self.noise(330), depth)
        ripples = field(lambda crest, share: (crest * (1 / 255) - 0.5) * share, ripples, windswept)
        height = field(
            lambda drift, crest, swell, left: (drift * 9 + crest * 5.2 + swell * 22 + left * 11) * unit,
            *(self.clouds(260, 3), ripples, mound, depth),
        )
        stones, stone_colours, present = self._stones(field(lambda a, b: a * b, windswept, depth), depth)
        bare = field(lambda stone: 1 - stone * (0.75 / 255), present)
        height = field(
            lambda ground, stone, banked, crumb, grain, sand: (
                ground + stone + banked * 0.9 + (crumb * 0.3 + grain * 0.2) * unit * sand
            ),
            *(height, stones, blurred(stones, 7 * unit), self.clouds(6.5, 2), self.noise(1.6), bare),
        )
        del stones, bare, windswept
        sun, sky = self._light(height)
        del height
        # Wind leaves pale grains on the crests, and heavy dark ones in the troughs.
        tone = field(
            lambda patch, crest, grain, speck: (
                1 + patch * 0.045 + crest * 0.13 + grain * 0.085 + speck * speck * speck * 0.13
            ),
            *(self.clouds(150, 2), ripples, self.noise(0.7), self.noise(1.9)),
        )
        rust = self.clouds(300, 3)
        bands = []
        for band, warmth in enumerate((0.035, 0.0, -0.06)):
            sand = field(
                lambda level, stain, band=band, warmth=warmth: level * (1 + stain * warmth) * colour[band],
                *(tone, rust),
            )
            lit = field(
                lambda ground, stone, share, level, direct, open_, band=band: (
                    (ground + (stone * level - ground) * share * (0.8 / 255))
                    * (direct * _SUNLIGHT[band] + open_ * _SKY[band])
                ),
                *(sand, stone_colours.getchannel(band), present, tone, sun, sky),
            )
            bands.append(lit.convert("L"))
        return Image.merge("RGB", bands)

    def _ripples(self) -> Image.Image:
        """Two trains of wandering crests, a gentle slope and a steep one each. They fork where they meet."""
        width, height = self.size
        across = Image.new("F", (width, 1))
        across.putdata(range(width))
        down = Image.new("F", (1, height))
        down.putdata(range(height))
        across = across.resize(self.size, Image.Resampling.NEAREST)
        down = down.resize(self.size, Image.Resampling.NEAREST)
        angle = math.radians(self._chance.uniform(48, 72))
        wander = field(lambda wide, fine: wide * 1.5 + fine * 0.2, self.noise(290), self.clouds(62, 2))
        profile = [round(255 * _crest(step / 256)) for step in range(256)]
        trains = []
        for spacing, turn in ((31, 0.0), (35, 0.1)):
            x = math.cos(angle + turn) / (spacing * self.unit)
            y = math.sin(angle + turn) / (spacing * self.unit)
            phase = field(
                lambda a, d, off, x=x, y=y: ImageMath.imagemath_int((a * x + d * y + off + 8) * 256) & 255,
                *(across, down, wander),
            )
            trains.append(phase.convert("L").point(profile))
        return field(
            lambda one, other, which: one + (other - one) * clamp(0.5 + which * 1.7), *trains, self.noise(135)
        )

    def _stones(self, swept: Image.Image, depth: Image.Image) -> tuple[Image.Image, Image.Image, Image.Image]:
        """The height, colour and outline of pebbles and grit, which gather where there are no ripples."""
        chance = self._chance
        width, height = self.size
        heights = Image.new("F", self.size)
        present = Image.new("L", self.size)
        colours = Image.new("RGB", self.size)
        shapes = [self._stone_shape() for _ in range(14)]
        for radius in sorted(min(19, 1.1 * chance.paretovariate(2.1)) * self.unit for _ in range(4600)):
            x, y = chance.randrange(width), chance.randrange(height)
            if cast(float, depth.getpixel((x, y))) < 0.9:
                continue
            if chance.random() * 0.8 < cast(float, swept.getpixel((x, y))) and chance.random() > 0.1:
                continue
            side = max(3, round(2.6 * radius))
            shape = chance.choice(shapes).rotate(chance.uniform(0, 360), Image.Resampling.BILINEAR)
            shape = shape.resize((side, side), Image.Resampling.BILINEAR)
            outline = shape.point(_SOFT)
            corner = (x - side // 2, y - side // 2)
            rise = radius * chance.uniform(0.45, 0.8) / 255
            hard = shape.point(_HARD)
            heights.paste(shape.convert("F").point(lambda level, by=rise: level * by), corner, hard)
            colours.paste(chance.choice(_STONES), corner, hard)
            present.paste(255, corner, outline)
        return heights, colours, present

    def _stone_shape(self) -> Image.Image:
        """A worn chip of rock: the lowest of several sloping faces, under a flat top."""
        side = 96
        chance = self._chance
        shape = Image.new("L", (side, side), 235)
        faces = chance.randint(6, 8)
        for face in range(faces):
            turn = (face + chance.uniform(-0.3, 0.3)) * 360 / faces
            reach = side * (0.3 + 0.07 * math.cos(math.radians(2 * turn)) + chance.uniform(-0.04, 0.04))
            slope = chance.uniform(11, 26)
            levels = bytes(max(0, min(255, round((side + reach - x) * slope))) for x in range(2 * side))
            turned = Image.frombytes("L", (2 * side, 2 * side), levels * 2 * side).rotate(turn)
            shape = ImageChops.darker(
                shape, turned.crop((side // 2, side // 2, 3 * side // 2, 3 * side // 2))
            )
        return shape.filter(ImageFilter.GaussianBlur(2))

    def _light(self, height: Image.Image) -> tuple[Image.Image, Image.Image]:
        """How much of the sun and of the sky each point gets. Level, open ground gets 1 of each."""
        hidden = Image.new("F", self.size)
        for steps in sorted({round(self.unit * distance) for distance in (1.4, 2.6, 4.2, 6.5, 10, 15)} - {0}):
            climb = steps * math.sqrt(2) * _SUN
            soft = 0.5 + steps * 0.3
            hidden = field(
                lambda most, here, there, climb=climb, soft=soft: ImageMath.imagemath_max(
                    most, clamp((there - here - climb) * (1 / soft) + 0.3)
                ),
                *(hidden, height, _shifted(height, steps)),
            )
        facing = field(
            lambda here, there: (here - there) * (1 / (math.sqrt(2) * _SUN)), height, _shifted(height, 1)
        )
        sun = field(
            lambda slope, shade: (
                clamp((1 + slope / (1.25 + abs(slope) * 0.55)) * 0.5) * 2 * (1 - shade * 0.85)
            ),
            *(facing, hidden),
        )
        hollow = blurred(height, 9 * self.unit)
        sky = field(
            lambda here, round_: 1 - clamp((round_ - here) * (0.16 / self.unit)) * 0.6, height, hollow
        )
        return sun, sky


def _crest(phase: float) -> float:
    rise = phase / 0.66 if phase < 0.66 else (1 - phase) / 0.34
    return 0.65 * (1 - math.cos(math.pi * rise)) / 2 + 0.35 * rise**2


def _shifted(image: Image.Image, steps: int) -> Image.Image:
    """What lies that many pixels towards the sun. At the edge, the point itself."""
    moved = image.copy()
    moved.paste(image, (steps, steps))
    return moved
