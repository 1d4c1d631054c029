"""Works through many pictures at once, in no more memory than one large picture may take."""

import math
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from typing import TypeVar

from kiosk.layout.pictures.opening import MOST_BYTES, UnusablePicture, upright_size
from kiosk.layout.pictures.tiles import Source

# The third keeps two cores busy while another waits for the disk, and leaves one of a Pi's four to the kiosk.
_THREADS = 3
# What WebP's decoder takes, which is the most of any.
_BYTES_A_PIXEL = 16
_PAINTING_BYTES = 150_000_000

Result = TypeVar("Result")


def side_by_side(
    work: Callable[[Source], Result], sources: Iterable[Source]
) -> Generator[tuple[Source, Result], None, None]:
    """Each source with its result, as they finish. A very large picture is worked on alone."""
    running: dict[Future[Result], Source] = {}
    needs: dict[Source, int] = {}

    def next_result() -> tuple[Source, Result]:
        future = wait(running, return_when=FIRST_COMPLETED).done.pop()
        return running.pop(future), future.result()

    def has_room_for(source: Source) -> bool:
        in_use = sum(needs[other] for other in running.values())
        return len(running) < _THREADS and in_use + needs[source] <= MOST_BYTES

    with ThreadPoolExecutor(_THREADS, "decoding") as threads:
        for source in sources:
            needs[source] = _bytes_needed(source)
            while running and not has_room_for(source):
                yield next_result()
            running[threads.submit(work, source)] = source
        while running:
            yield next_result()


def _bytes_needed(source: Source) -> int:
    try:
        needed = math.prod(upright_size(source.path)) * _BYTES_A_PIXEL
        if source.over:
            # The level above the finest is held whole, at the size of the picture beneath.
            needed += math.prod(upright_size(source.over))
    except UnusablePicture:
        return MOST_BYTES
    if source.glimpses:
        # The photograph is let go before its cover is painted.
        return max(needed, _PAINTING_BYTES)
    return needed
