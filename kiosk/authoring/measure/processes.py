"""What a process and its descendants use, from /proc."""

import contextlib
import os
import time
from pathlib import Path


def family(pid: int) -> list[int]:
    children: list[str] = []
    with contextlib.suppress(OSError):
        for task in Path(f"/proc/{pid}/task").iterdir():
            children += (task / "children").read_text().split()
    members = [pid]
    for child in children:
        members += family(int(child))
    return members


def _kib(file: str, start: str) -> float:
    with contextlib.suppress(OSError):
        for line in Path(file).read_text().splitlines():
            if line.startswith(start):
                return float(line.split()[1])
    return 0


def pss_mib(pid: int) -> float:
    return sum(_kib(f"/proc/{member}/smaps_rollup", "Pss:") for member in family(pid)) / 1024


def own_mib() -> float:
    """Memory that this process has written to, which no other process can change by sharing a library."""
    return _kib("/proc/self/status", "RssAnon:") / 1024


def cpu_seconds(pid: int) -> float:
    """From the clock that clock_getcpuclockid would name, which keeps the time of ended threads."""
    return time.clock_gettime(~pid << 3 | 2)


def children_cpu_seconds() -> float:
    """Of the processes that this one has started and waited for."""
    times = os.times()
    return times.children_user + times.children_system


def own_count(of: str) -> int:
    """`task` counts threads, and `fd` open files."""
    return len(list(Path("/proc/self", of).iterdir()))
