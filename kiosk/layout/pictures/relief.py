"""Makes the lamp's two layers from photographs taken from one spot, each lit from another side."""

import io
import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import free_name
from kiosk.exhibit.frozen import frozen
from kiosk.layout.pictures.alignment import Plane, Shift, edges, shift_between, twist
from kiosk.layout.pictures.opening import UnusablePicture, open_upright, upright_size
from kiosk.layout.pictures.photometric import Lighting, Stack, find_lighting, find_slopes, subject

FEWEST = 4
MOST = 24
SMALLEST = 200
LONGEST = 2400
# The lights are worked out on copies this long.
_STUDY = 600
# As shares of the picture's length.
_MOST_SLIP = 0.03
_MOST_TWIST = 0.003
_LEAST_SHADING = 0.02
_MOST_CURL = 0.65
# How much further to one side the lights may all be than they are from each other.
_MOST_LOPSIDED = 3.5
_STRIP = 64
_SIDES = ("right", "lower right", "bottom", "lower left", "left", "upper left", "top", "upper right")
_LINEAR = ((np.arange(256) / 255) ** 2.2).astype(np.float32)
_LUMINANCE = np.array([0.25, 0.65, 0.1], np.float32)
_STAND = "Take them again with the camera fixed on a stand, and use its timer."


class UnusableSet(UserError):
    """The photographs cannot give a relief. The message says why, and how to take better ones."""


class OtherView(UnusableSet):
    """The photographs agree with each other, but not with the story's picture."""


@frozen
class Relief:
    """The lamp's layers, and the same view evenly lit."""

    normals: Image.Image
    unlit: Image.Image
    picture: Image.Image
    # The side from which the first photograph seems lit, by which staff can tell bumps from dents.
    lit_from: str

    def save(self, folder: Path, picture: bool = True) -> dict[str, Path]:
        """Overwrites nothing. Gives each file by the name of its field."""
        images = {"picture": self.picture} if picture else {}
        images |= {"relief": self.normals, "unlit": self.unlit}
        folder.mkdir(parents=True, exist_ok=True)
        # The files of one set share a number.
        ending = free_name("", lambda end: any((folder / f"{name}{end}").exists() for name in images), ".jpg")
        for name, image in images.items():
            packed = io.BytesIO()
            image.save(packed, "JPEG", quality=94, subsampling=0)
            write_file(folder / f"{name}{ending}", packed.getvalue())
        return {name: folder / f"{name}{ending}" for name in images}


def make_relief(photographs: Sequence[Path], over: Path | None = None, invert: bool = False) -> Relief:
    """Lined up with the picture `over`, else with the first photograph. `invert` turns dents into bumps."""
    sizes = _working_sizes(photographs)
    images = [_open(path, size) for path, size in zip(photographs, sizes, strict=True)]
    if over:
        images[0] = _turned_like(_open(over, _reduced(_size(over), _STUDY)), images[0])
    for number in range(1, len(images)):
        images[number] = _turned_like(images[0], images[number])
    slips = _slips(images, photographs)
    if over:
        common = _slip_from(over, [_moved(image, slip) for image, slip in zip(images, slips, strict=True)])
        slips = [Shift(slip.across + common.across, slip.down + common.down, 0) for slip in slips]
    for number, slip in enumerate(slips):
        images[number] = _moved(images[number], slip)
    study = np.stack([_brightness(_shrunk(image, _STUDY)) for image in images])
    lighting = find_lighting(study)
    _require_lights(lighting, photographs)
    lights = -lighting.lights if invert else lighting.lights
    centre = -lighting.centre if invert else lighting.centre
    across, down = lights[0] + centre
    side = round(math.atan2(down, across) / (math.tau / 8)) % 8
    return Relief(*_layers(images, lighting.pools, lights, study), _SIDES[side])


def _working_sizes(photographs: Sequence[Path]) -> list[tuple[int, int]]:
    if not FEWEST <= len(photographs) <= MOST:
        raise UnusableSet(
            f"A relief needs from {FEWEST} to {MOST} photographs, each lit from another side, and this is "
            f"{len(photographs)}. Eight is a good number."
        )
    first, *sizes = map(_size, photographs)
    for path, size in zip(photographs[1:], sizes, strict=True):
        if sorted(size) != sorted(first):
            raise UnusableSet(
                f'"{path.name}" is {size[0]} by {size[1]}, and "{photographs[0].name}" is {first[0]} by '
                f"{first[1]}. Use them as they came from the camera."
            )
    if min(first) < SMALLEST:
        raise UnusableSet(f"These are only {first[0]} by {first[1]}. Use the camera's own files.")
    return [_reduced(size, LONGEST) for size in (first, *sizes)]


def _reduced(size: tuple[int, int], longest: int) -> tuple[int, int]:
    scale = min(1, longest / max(size))
    return max(8, round(size[0] * scale)), max(8, round(size[1] * scale))


def _size(path: Path) -> tuple[int, int]:
    if not path.is_file():
        raise UnusableSet(f"There is no picture {path}. Check its name, with its ending.")
    try:
        return upright_size(path)
    except UnusablePicture as fault:
        raise UnusableSet(f'"{path.name}" {fault}') from None


def _open(path: Path, size: tuple[int, int]) -> Image.Image:
    try:
        image = open_upright(path).resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    except UnusablePicture as fault:
        raise UnusableSet(f'"{path.name}" {fault}') from None
    return Image.alpha_composite(Image.new("RGBA", size, "black"), image.convert("RGBA")).convert("RGB")


def _shrunk(image: Image.Image, longest: int) -> Image.Image:
    return image.resize(_reduced(image.size, longest), Image.Resampling.BILINEAR)


def _turned_like(model: Image.Image, image: Image.Image) -> Image.Image:
    """A camera that points straight down cannot tell which way is up, so only the view itself can say."""
    model = _shrunk(model, _STUDY)
    known = edges(_brightness(model))
    small = _shrunk(image, _STUDY)
    certainties = {}
    for degrees in (0, 90, 180, 270):
        turned = small.rotate(degrees, expand=True)
        if (turned.width > turned.height) == (model.width > model.height):
            view = edges(_brightness(turned.resize(model.size, Image.Resampling.BILINEAR)))
            certainties[degrees] = shift_between(known, view).certainty
    return image.rotate(max(certainties, key=certainties.__getitem__, default=0), expand=True)


def _brightness(image: Image.Image) -> Plane:
    brightness: Plane = _LINEAR[np.asarray(image)] @ _LUMINANCE
    return brightness


def _slips(images: Sequence[Image.Image], paths: Sequence[Path]) -> list[Shift]:
    """How far each lies from the first, as shares of the picture's length."""
    planes = []
    for image, path in zip(images, paths, strict=True):
        brightness = _brightness(_shrunk(image, 2 * _STUDY))
        if np.percentile(brightness, 97) < 0.01 or np.mean(brightness > 0.95) > 0.4:
            fault = (
                "dark. Bring the light closer" if brightness.mean() < 0.2 else "bright. Move the light away"
            )
            raise UnusableSet(f'"{path.name}" is too {fault}, and take it again, or leave it out.')
        planes.append(edges(brightness))
    length = max(planes[0].shape)
    known = planes[0].copy()
    slips = [Shift(0, 0, 0)]
    for plane, path in zip(planes[1:], paths[1:], strict=True):
        slip = shift_between(known, plane)
        if not slip.is_certain or math.hypot(slip.across, slip.down) > _MOST_SLIP * length:
            raise UnusableSet(
                f'"{path.name}" does not show the same view as "{paths[0].name}". Leave it out. '
                f"If the camera moved, {_STAND.lower()}"
            )
        if twist(known, plane, slip) > max(1.5, _MOST_TWIST * length):
            raise UnusableSet(
                f'The camera turned or zoomed between "{paths[0].name}" and "{path.name}". {_STAND}'
            )
        # What all the earlier ones show is more like the next than any one of them is.
        known += np.roll(plane, (-round(slip.down), -round(slip.across)), (0, 1))
        slips.append(_as_share(slip, length))
    return slips


def _as_share(slip: Shift, length: int) -> Shift:
    """Shadows alone move edges by a little, so that much is taken for no slip at all."""
    if math.hypot(slip.across, slip.down) < 0.4:
        return Shift(0, 0, slip.certainty)
    return Shift(slip.across / length, slip.down / length, slip.certainty)


def _slip_from(picture: Path, images: Sequence[Image.Image]) -> Shift:
    width, height = _size(picture)
    across, down = images[0].size
    if abs(width / height / (across / down) - 1) < 0.005:
        small = [_shrunk(image, 2 * _STUDY) for image in images]
        known = sum(edges(_brightness(image)) for image in small)
        own = edges(_brightness(_open(picture, small[0].size)))
        slip = shift_between(own, np.asarray(known))
        length = max(own.shape)
        near = slip.is_certain and math.hypot(slip.across, slip.down) <= _MOST_SLIP * length
        if near and twist(own, np.asarray(known), slip) <= max(1.5, _MOST_TWIST * length):
            return _as_share(slip, length)
    raise OtherView(
        f'These photographs do not show the same view as "{picture.name}", so the lamp would not line '
        "up with it. Let them give the story its picture too, or take them all from one spot."
    )


def _moved(image: Image.Image, slip: Shift) -> Image.Image:
    if not (slip.across or slip.down):
        return image
    length = max(image.size)
    rim = math.ceil(max(abs(slip.across), abs(slip.down)) * length) + 2
    # What slipped out of the frame is mirrored in, which is less conspicuous than a black strip.
    padded = Image.fromarray(np.pad(np.asarray(image), ((rim, rim), (rim, rim), (0, 0)), "reflect"))
    way = (1, 0, rim + slip.across * length, 0, 1, rim + slip.down * length)
    return padded.transform(image.size, Image.Transform.AFFINE, way, Image.Resampling.BICUBIC)


def _require_lights(lighting: Lighting, paths: Sequence[Path]) -> None:
    along, across = lighting.shading
    if along < _LEAST_SHADING:
        raise UnusableSet(
            "The shadows are the same in all of these, so they say nothing about the relief. Darken the "
            "room, turn the flash off, and move a low light to another side for each photograph."
        )
    lopsided = np.linalg.norm(lighting.centre) > _MOST_LOPSIDED * lighting.spread
    if lopsided or across < max(_LEAST_SHADING / 2, along * 0.2):
        raise UnusableSet(
            "These are lit from only one side, or two opposite ones. Light the specimen from all round: "
            "top, right, bottom and left at least."
        )
    lights = lighting.lights
    distinct: list[int] = []
    apart = 0.06 * lighting.spread
    for number, light in enumerate(lights):
        twin = next((other for other in distinct if np.linalg.norm(lights[other] - light) < apart), None)
        if twin is None:
            distinct.append(number)
        elif len(distinct) + len(lights) - number - 1 < FEWEST:
            raise UnusableSet(
                f'"{paths[twin].name}" and "{paths[number].name}" are lit alike, which leaves fewer than '
                f"{FEWEST} different lights. Add one that is lit from another side."
            )
    if lighting.curl > _MOST_CURL:
        raise UnusableSet(
            "The shading in these fits no solid surface. That happens with glass, a wet or glossy specimen, "
            "more than one light, or edited photographs. Take them again with one light, in a dark room."
        )


def _layers(
    images: Sequence[Image.Image], pools: Stack, lights: NDArray[np.float32], study: Stack
) -> tuple[Image.Image, Image.Image, Image.Image]:
    """A strip at a time, so that the memory needed is little more than the photographs'."""
    width, height = images[0].size
    bright = float(np.percentile((study / pools).mean(0), 97))
    gain = float(np.clip(0.42 / bright, 1, 4))
    # The picture keeps a little of the light from the upper left, as people expect of a solid thing.
    favour = 1 - 0.5 * lights.sum(1) / np.linalg.norm(lights, axis=1).max()
    layers = np.empty((3, height, width, 3), np.uint8)
    for top in range(0, height, _STRIP):
        bottom = min(height, top + _STRIP)
        part = (0, top * pools.shape[1] / height, pools.shape[2], bottom * pools.shape[1] / height)
        strips = (
            Image.fromarray(pool).resize((width, bottom - top), Image.Resampling.BILINEAR, part)
            for pool in pools
        )
        colours = np.stack([_LINEAR[np.asarray(image.crop((0, top, width, bottom)))] for image in images])
        colours /= np.stack([np.asarray(strip) for strip in strips])[..., None]
        even = colours @ _LUMINANCE
        across, down = find_slopes(even, lights) * subject(even.mean(0), bright / 2.5)
        length = np.sqrt(1 + across**2 + down**2)
        # Green points up, as in most programs that make normal maps.
        normals = np.stack([across, -down, np.ones_like(down)], -1) / length[..., None]
        layers[0, top:bottom] = np.round(normals * 127.5 + 127.5)
        # A steep face catches less of every light, though it is no darker itself.
        layers[1, top:bottom] = _encoded(colours.mean(0) * np.minimum(length, 1.6)[..., None] * gain)
        layers[2, top:bottom] = _encoded(np.average(colours, 0, favour) * gain)
    return Image.fromarray(layers[0]), Image.fromarray(layers[1]), Image.fromarray(layers[2])


def _encoded(linear: NDArray[np.floating]) -> NDArray[np.floating]:
    return np.asarray(np.round(np.clip(linear, 0, 1) ** (1 / 2.2) * 255))
