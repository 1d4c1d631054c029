"""Keeps a process that runs for months small, and its collections short."""

import contextlib
import ctypes
import gc

# mallopt's M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_MMAP_MAX and M_ARENA_MAX.
_TRIM_ABOVE = -1
_MAP_ABOVE = -3
_MOST_MAPS = -4
_MOST_ARENAS = -8


def tune_allocator() -> None:
    """Call before any thread starts."""
    with contextlib.suppress(OSError, AttributeError, TypeError):
        mallopt = ctypes.CDLL(None).mallopt
        # glibc never trims the ends of the heaps that it gives to threads.
        mallopt(_MOST_ARENAS, 1)
        # Pixels go back to the system when they are freed, and leave no holes in the heap.
        mallopt(_MAP_ABOVE, 2**18)
        mallopt(_TRIM_ABOVE, 2**21)


def reuse_freed_memory() -> None:
    """For a command that decodes many pictures and exits. Fresh memory costs a page fault every 4 KB."""
    with contextlib.suppress(OSError, AttributeError, TypeError):
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_MOST_ARENAS, 1)
        mallopt(_MOST_MAPS, 0)
        mallopt(_TRIM_ABOVE, 2**30)


def return_freed_memory() -> None:
    """glibc otherwise holds on to the largest amount that pictures ever needed."""
    with contextlib.suppress(OSError, AttributeError, TypeError):
        ctypes.CDLL(None).malloc_trim(0)


def settle_collector() -> None:
    """What an exhibit starts with lasts until the next, so no collection need pause a touch to search it."""
    gc.unfreeze()
    gc.collect()
    gc.freeze()
    # Laying out one page would otherwise set off several collections, to find next to nothing.
    gc.set_threshold(20_000)
