"""Pictures are worked on side by side only while they fit in a device's memory together."""

import threading
import time
from pathlib import Path

from kiosk.layout.pictures import batches
from kiosk.layout.pictures.tiles import Source


def test_small_pictures_share_the_memory_and_a_large_one_has_it_alone(monkeypatch):
    megapixels = {"a": 1, "b": 12, "c": 20, "large": 100, "d": 30, "e": 30}
    monkeypatch.setattr(batches, "upright_size", lambda path: (megapixels[path.name] * 1000, 1000))
    meeting = threading.Barrier(3, timeout=30)
    working = set()
    company = {}

    def work(source):
        name = source.path.name
        working.add(name)
        if name in ("a", "b", "c"):
            meeting.wait()
        time.sleep(0.01)
        company[name] = working - {name}
        working.remove(name)
        return name

    results = dict(batches.side_by_side(work, [Source(Path(name)) for name in megapixels]))
    assert results == {Source(Path(name)): name for name in megapixels}
    assert company["large"] == company["d"] == company["e"] == set()
