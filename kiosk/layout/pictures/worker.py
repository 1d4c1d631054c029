"""Decodes pictures off the drawing thread."""

import logging
import threading
from collections import deque
from collections.abc import Iterable, Iterator

from PIL import Image

from kiosk.exhibit.frozen import frozen
from kiosk.layout.pictures.jobs import CropJob, EarthJob, Job, WholeJob
from kiosk.layout.pictures.opening import UnusablePicture
from kiosk.layout.pictures.planes import Coverage, Planes
from kiosk.layout.pictures.pyramid import LARGEST_TEXTURE
from kiosk.layout.pictures.tiles import Source, TileStore

# Small enough that uploading one piece fits within a frame.
_PIECE = 768

log = logging.getLogger(__name__)


@frozen
class Pixels:
    """A piece of a picture, ready to become one texture."""

    x: int
    y: int
    width: int
    height: int
    data: bytes
    # In OpenGL's words. The only other layout is "luminance_alpha".
    bands: str = "rgba"
    coverage: Coverage | None = None


def pieces(image: Image.Image, most: int = LARGEST_TEXTURE) -> list[Pixels]:
    if max(image.size) <= most:
        return [Pixels(0, 0, *image.size, image.tobytes())]
    parts = []
    for y in range(0, image.height, most):
        for x in range(0, image.width, most):
            part = image.crop((x, y, min(image.width, x + most), min(image.height, y + most)))
            parts.append(Pixels(x, y, part.width, part.height, part.tobytes()))
    return parts


def plane_pixels(planes: Planes) -> list[Pixels]:
    luma, chroma, coverage = planes
    return [
        Pixels(0, 0, *luma.size, luma.data, "luminance_alpha", coverage),
        Pixels(0, 0, *chroma.size, chroma.data, "luminance_alpha"),
    ]


class PictureWorker:
    """One thread answers the screen; another cuts tiles for pages not yet reached."""

    def __init__(self, store: TileStore) -> None:
        self.store = store
        self._wanted: deque[Job] = deque()
        self._made: dict[Job, list[Pixels]] = {}
        self._current: Job | None = None
        self._closed = False
        self._changed = threading.Condition()
        self._threads = [threading.Thread(target=self._serve, name="pictures", daemon=True)]
        self._threads[0].start()

    def want(self, jobs: Iterable[Job]) -> None:
        """Replaces what was wanted before, most urgent first."""
        with self._changed:
            self._wanted = deque(job for job in jobs if job != self._current and job not in self._made)
            self._changed.notify_all()

    def collect(self) -> Iterator[tuple[Job, list[Pixels]]]:
        """Finished jobs. One that failed has no pixels."""
        while self._made:
            with self._changed:
                job = next(iter(self._made))
                made = self._made.pop(job)
            yield job, made

    def prepare_ahead(self, sources: Iterable[Source]) -> None:
        self._threads.append(
            threading.Thread(target=self._prepare, args=[sources], name="tiles", daemon=True)
        )
        self._threads[-1].start()

    def close(self, wait: bool = True) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if wait:
            for thread in self._threads:
                thread.join()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._wanted or self._closed)
                if self._closed:
                    return
                job = self._current = self._wanted.popleft()
            try:
                made = self._make(job)
            except Exception as fault:
                # This thread must outlive any one bad file.
                log.error("cannot show %s: %s", job, fault, exc_info=not isinstance(fault, UnusablePicture))
                made = []
            with self._changed:
                self._made[job] = made
                self._current = None
                self._changed.notify_all()
            # Otherwise these pixels would stay until the next job is done.
            del made

    def _make(self, job: Job) -> list[Pixels]:
        if isinstance(job, WholeJob):
            return plane_pixels(job.make(self.store))
        longest = _PIECE if isinstance(job, CropJob | EarthJob) else LARGEST_TEXTURE
        return pieces(job.make(self.store), longest)

    def _prepare(self, sources: Iterable[Source]) -> None:
        for source in sources:
            # What the screen is waiting for should not have to share the processor with this.
            with self._changed:
                self._changed.wait_for(lambda: self._closed or not (self._wanted or self._current))
            if self._closed:
                return
            try:
                if not isinstance(self.store.prepare(source), bytes):
                    continue
            except (UnusablePicture, OSError) as fault:
                log.error("cannot prepare %s: %s", source.path, fault)
                continue
            # With no cache to write to, working ahead would only fill the memory.
            return
