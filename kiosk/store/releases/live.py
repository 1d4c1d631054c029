"""The release that a running kiosk shows: safe from pruning, and followed by the next when it is ready."""

import logging
import threading
import time
from collections.abc import Callable, Set
from contextlib import ExitStack, suppress
from pathlib import Path

from kiosk.exhibit.cache import load_cached
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.layout.pictures.layers import without_misfits
from kiosk.store.releases import locks
from kiosk.store.releases.manifest import damaged_files
from kiosk.store.releases.store import BUNDLED, MANIFEST, ReleaseStore, called, fallbacks
from kiosk.store.releases.upgrade import try_upgrade

_VERIFY_SECONDS = 30

log = logging.getLogger(__name__)


@frozen
class _Opened:
    """A loaded release, which cannot be pruned until its pin is closed."""

    name: str
    damaged: frozenset[str]
    exhibit: Exhibit
    pin: ExitStack


class LiveRelease:
    def __init__(self, state: Path, poll_seconds: float = 2, hidden: Callable[[], Set[str]] = set) -> None:
        """Opens the current release, else an earlier one, else the bundled exhibit.

        `hidden` gives the stories that staff have taken off show."""
        self._store = ReleaseStore(state)
        self._hidden = hidden
        self._seen = self._history_bytes()
        self._unusable: set[tuple[str, frozenset[str]]] = set()
        opened = next(filter(None, map(self._open, fallbacks(self._store))), None)
        if opened is None:
            raise UserError("no exhibit can be shown. Run kiosk check, or install a pack.")
        self._shown = opened
        self._ready: _Opened | None = None
        self._lock = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._watch, args=(poll_seconds,), name="releases", daemon=True).start()

    @property
    def exhibit(self) -> Exhibit:
        return self._shown.exhibit

    def adopt(self) -> Exhibit | None:
        """The exhibit to show from now on, if another is ready. Call it between visits; it reads nothing."""
        with self._lock:
            ready = self._ready
            self._ready = None
            if ready is None:
                return None
            self._shown.pin.close()
            self._shown = ready
        return ready.exhibit

    def close(self) -> None:
        self._closed.set()
        self._offer(None)
        self._shown.pin.close()

    def look(self) -> None:
        """Follows an install or a rollback. The watching thread does this by itself."""
        history = self._history_bytes()
        if history != self._seen:
            self._seen = history
            self._unusable.clear()
            self._offer(None)
            self.verify()

    def verify(self) -> None:
        """Offers what is whole of the newest release that has a story left. Start-up has no time to look."""
        latest = self._ready or self._shown
        for name in fallbacks(self._store):
            damaged = self._damaged(name)
            if (name, damaged) == (latest.name, latest.damaged):
                return
            if (name, damaged) in self._unusable:
                continue
            if opened := self._open(name, damaged):
                self._offer(opened)
                return

    def _watch(self, poll_seconds: float) -> None:
        due = 0.0
        while not self._closed.wait(poll_seconds):
            if not due:
                self._store.tidy()
            self.look()
            if time.monotonic() >= due:
                self.verify()
                due = time.monotonic() + _VERIFY_SECONDS

    def _offer(self, opened: _Opened | None) -> None:
        with self._lock:
            if self._ready:
                self._ready.pin.close()
            self._ready = opened

    def _history_bytes(self) -> bytes:
        try:
            return self._store.history_file.read_bytes()
        except OSError:
            return b""

    def _damaged(self, name: str) -> frozenset[str]:
        return frozenset() if name == BUNDLED else damaged_files(self._store.root(name))

    def _would_show_hidden(self, name: str, lost_stories: list[str], exhibit: Exhibit) -> bool:
        """A kiosk with only hidden stories shows them all, which damage must never bring about."""
        as_installed = name == BUNDLED or (not lost_stories and name == fallbacks(self._store)[0])
        return not as_installed and exhibit.stories.keys() <= self._hidden()

    def _open(self, name: str, damaged: frozenset[str] = frozenset()) -> _Opened | None:
        root = self._store.root(name)
        lost_stories: list[str] = []
        try_upgrade(root)
        with ExitStack() as pin:
            with suppress(OSError):
                pin.enter_context(locks.pin(root / MANIFEST))
            try:
                exhibit = None if damaged else load_cached(root, self._store.cache).exhibit
                if not exhibit:
                    from kiosk.store.releases.salvage import salvage

                    damaged = self._damaged(name)
                    left = salvage(root, damaged)
                    files = ", ".join(sorted(damaged)[:5])
                    cost = " ".join([*map(str, left.errors[:1]), *left.losses])
                    log.warning("%s is damaged (%s). %s", called(name), files, cost)
                    exhibit = left.exhibit
                    lost_stories = left.lost_stories
                if exhibit and not self._would_show_hidden(name, lost_stories, exhibit):
                    return _Opened(name, damaged, without_misfits(exhibit, self._store.cache), pin.pop_all())
            except Exception:
                log.exception("%s could not be read", called(name))
        log.warning("%s cannot be shown", called(name))
        self._unusable.add((name, damaged))
        return None
