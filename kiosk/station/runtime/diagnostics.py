"""Joins the device's checks to the releases and the usage data, for doctor and for the running kiosk."""

import shutil
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.load import Loaded, load
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.yamlfile.text import plain
from kiosk.station.device import logs
from kiosk.station.device.health.checks import Doctor, Result
from kiosk.station.device.health.wording import sentence
from kiosk.store.releases.manifest import damaged_files
from kiosk.store.releases.store import BUNDLED, ReleaseStore, called, fallbacks
from kiosk.store.usage import losses
from kiosk.store.usage.clock import is_doubtful

Check = Callable[[Path], Loaded]


def make_doctor(state: Path, settings_file: Path | None, check: Check) -> Doctor:
    store = ReleaseStore(state)
    # Loading is slow, and a release's number is never used again.
    examine = lru_cache(maxsize=1)(partial(_release, store, check))

    def content(shown: str | None) -> Result:
        try:
            current = store.history()[0]
        except UserError as error:
            text = f"The list of releases cannot be read: {error}"
            return Result("content", "fault", text, "Check the data partition, and the kiosk's version.")
        damaged = frozenset() if current == BUNDLED else damaged_files(store.root(current))
        result = examine(current, damaged)
        if result.status == "fault" and shown and shown != current and shown in (*store.present(), BUNDLED):
            result = replace(result, found=f"{result.found}\nThe kiosk shows {called(shown)} instead.")
        if not store.history_is_lost():
            return result
        text = f"{result.found}\nThe list of releases is lost or damaged, so the newest counts as current."
        if result.status == "fault":
            return replace(result, found=text)
        return Result("content", "warning", text, "Install the right pack again, which rewrites the list.")

    return Doctor(state, settings_file, is_doubtful, content, partial(_counts, state))


def _release(store: ReleaseStore, check: Check, name: str, damaged: frozenset[str]) -> Result:
    root = store.root(name)
    release = sentence("content_bundled" if name == BUNDLED else "content_release", name=name)
    remedy = sentence("content_reinstall_kiosk" if name == BUNDLED else "content_reinstall_pack")
    if damaged:
        from kiosk.store.releases.salvage import salvage

        left = salvage(root, damaged)
        first, *others = sorted(damaged)
        files = f"{first} and {len(others):,} more have" if others else f"{first} has"
        cost = " ".join(left.losses) if left.exhibit else "None of it can be shown."
        return Result("content", "fault", f"{release} is damaged: {files} changed. {cost}".strip(), remedy)
    loaded = check(root)
    if loaded.exhibit is None:
        error = next(problem for problem in loaded.problems if problem.severity == "error")
        return Result(
            "content", "fault", sentence("content_errors", release=release, error=str(error)), remedy
        )
    if _lacks_decoder(loaded.exhibit):
        text = sentence("content_no_video", release=release)
        return Result("content", "warning", text, sentence("content_no_video_remedy"))
    title = plain(loaded.exhibit.settings.title)
    return Result("content", "ok", sentence("content_fine", release=release, title=title))


def _lacks_decoder(exhibit: Exhibit) -> bool:
    from kiosk.screen.video.file import can_play
    from kiosk.store.checks.videos import videos_of

    return not can_play() and any(videos_of(exhibit))


def _counts(state: Path) -> Result:
    if lost := losses.losses(state):
        return Result("counts", "warning", "\n".join(lost), losses.REMEDY)
    return Result("counts", "ok", sentence("counts_fine"))


def write_reports(state: Path, folder: Path) -> None:
    """The logs are most wanted when the usage data is damaged, so that does not stop them."""
    from kiosk.store.usage import report

    store = ReleaseStore(state)
    report.write_all(state, folder, load(store.root(fallbacks(store)[0])).exhibit)
    for log in (state / logs.FOLDER).glob("*.log*"):
        shutil.copyfile(log, folder / log.name)
