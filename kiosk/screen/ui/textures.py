"""Textures on the graphics card: made on demand, kept within a budget, never over 2048 pixels."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from kivy.graphics.texture import Texture
from PIL import Image

from kiosk.layout.pictures.jobs import Job, WholeJob
from kiosk.layout.pictures.planes import Coverage
from kiosk.layout.pictures.worker import PictureWorker, Pixels, pieces

_SPARE_PICTURE_BYTES = 12 * 2**20
_MASK_BYTES = 5 * 2**20
_UPLOAD_SHARE = 0.12
_PIXEL_BYTES = {"rgba": 4, "luminance_alpha": 2}


class Patch(NamedTuple):
    x: int
    y: int
    texture: Texture
    coverage: Coverage | None = None


Sprite = tuple[Patch, ...]


def upload(pixels: Pixels) -> Patch:
    texture = Texture.create(size=(pixels.width, pixels.height), colorfmt=pixels.bands)
    texture.blit_buffer(pixels.data, colorfmt=pixels.bands, bufferfmt="ubyte")
    return Patch(pixels.x, pixels.y, texture, pixels.coverage)


def _bytes(sprite: Sprite) -> int:
    textures = (patch.texture for patch in sprite)
    return sum(_PIXEL_BYTES[texture.colorfmt] * texture.width * texture.height for texture in textures)


class Textures:
    """The texture cache for pictures and for masks of text and icons."""

    def __init__(self, worker: PictureWorker) -> None:
        self._worker = worker
        self._pictures: OrderedDict[Job, Sprite] = OrderedDict()
        self._wanted: dict[Job, None] = {}
        self._needed: list[Job] = []
        self._masks: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._mask_bytes = 0
        self._received = 0.0
        self._trim_to: int | None = None
        # Goes up whenever a picture arrives.
        self.arrivals = 0

    @property
    def picture_bytes(self) -> int:
        return sum(_bytes(sprite) for sprite in self._pictures.values())

    @property
    def bytes_held(self) -> int:
        return self._mask_bytes + self.picture_bytes

    @property
    def complete(self) -> bool:
        return all(job in self._pictures for job in self._needed)

    @property
    def awaited(self) -> bool:
        """Whether any picture has still to come, even one that is not needed yet."""
        return any(job not in self._pictures for job in self._wanted)

    def picture(self, job: Job) -> Sprite | None:
        """None until it has arrived. Empty if it never will."""
        return self._pictures.get(job)

    def mask(self, key: Hashable, draw: Callable[[], Image.Image]) -> Sprite:
        """White, with the drawn coverage as its alpha, ready to be tinted."""
        if key not in self._masks:
            coverage = draw()
            image = Image.new("RGBA", coverage.size, "white")
            image.putalpha(coverage)
            self._masks[key] = tuple(upload(part) for part in pieces(image))
            self._mask_bytes += _bytes(self._masks[key])
            while self._mask_bytes > _MASK_BYTES and len(self._masks) > 1:
                self._mask_bytes -= _bytes(self._masks.popitem(last=False)[1])
        self._masks.move_to_end(key)
        return self._masks[key]

    def want(self, jobs: Iterable[Job], soon: Iterable[Job] = ()) -> None:
        """Everything that the screen needs now, most urgent first, and what it need not wait for yet."""
        self._needed = list(jobs)
        wanted = dict.fromkeys([*self._needed, *soon])
        if wanted.keys() == self._wanted.keys():
            return
        self._wanted = wanted
        for job in wanted.keys() & self._pictures.keys():
            self._pictures.move_to_end(job)
        self._worker.want(job for job in wanted if job not in self._pictures)
        # An animation needs all the room there is. Freeing waits a frame, so that a touch is answered first.
        self._trim_to = 0 if any(isinstance(job, WholeJob) for job in wanted) else _SPARE_PICTURE_BYTES

    def trim(self, spare_bytes: int = 0) -> None:
        """Lets go of pictures that are no longer wanted, oldest first."""
        for job in reversed([job for job in self._pictures if job not in self._wanted]):
            spare_bytes -= max(1, _bytes(self._pictures[job]))
            if spare_bytes < 0 or not self._pictures[job]:
                del self._pictures[job]

    def receive(self, just_one: bool = False) -> None:
        """Uploads what the worker has finished: a little each frame, or more where frames are slow anyway."""
        if self._trim_to is not None:
            self.trim(self._trim_to)
            self._trim_to = None
        before = self._received
        self._received = time.perf_counter()
        deadline = self._received + min(0.03, (self._received - before) * _UPLOAD_SHARE)
        for job, made in self._worker.collect():
            if job in self._wanted:
                self._pictures[job] = tuple(upload(part) for part in made)
                self.arrivals += 1
            if just_one or time.perf_counter() > deadline:
                return
