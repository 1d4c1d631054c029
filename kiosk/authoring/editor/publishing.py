"""Writes the pack to a stick or folder, and tells what has changed since the last one."""

import datetime
import io
import json
import shutil
import tempfile
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

from kiosk.authoring.editor import places
from kiosk.authoring.editor.forms import Json, form, kind_of_document, wording
from kiosk.authoring.editor.main_path import unready_languages
from kiosk.authoring.editor.unfinished import drawable_from
from kiosk.authoring.editor.workspace import OWN_FOLDER, Workspace
from kiosk.authoring.scaffold.starter import story_id
from kiosk.exhibit.atomic import write_file
from kiosk.exhibit.errors import UserError
from kiosk.exhibit.folder import copy_exhibit
from kiosk.exhibit.load import Loaded, load
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.yamlfile.editing import Draft
from kiosk.exhibit.yamlfile.text import plain
from kiosk.screen.speech.sources import NARRATION
from kiosk.station.staff.changes import changed_settings, media_changes, story_and_language_changes
from kiosk.store.checks.full import check_fully
from kiosk.store.checks.whole import whole_pictures
from kiosk.store.releases.contents import open_contents
from kiosk.store.releases.manifest import Checksums, checksum, recorded_checksums
from kiosk.store.releases.pack import pack
from kiosk.store.releases.shipping import shipped
from kiosk.store.usage.report import write
from kiosk.store.usage.sources import open_counts

_CHANGED_MEANWHILE = (
    "The exhibit has changed since you read the list, so nothing was published. Read it again."
)


def _published_copy(workspace: Workspace) -> Path:
    return workspace.place(OWN_FOLDER, "published")


def review(workspace: Workspace) -> Json:
    """What staff read before they publish. Its stamp names the version of the files that it describes."""
    stamp = workspace.snapshot().stamp
    copy = _published_copy(workspace)
    last: Json = {}
    with suppress(OSError, ValueError):
        last = json.loads(copy.with_suffix(".json").read_bytes())
    new = load(workspace.root).exhibit
    unready = unready_languages(new) if new else {}
    if new:
        ready = tuple(code for code in new.settings.languages if code not in unready)
        opening = None if new.settings.opening_language in unready else new.settings.opening_language
        new = replace(new, settings=replace(new.settings, languages=ready, opening_language=opening))
    old = load(copy).exhibit
    notices = []
    reworded = []
    if new and old:
        notices = list(_notices(old, new, last.get("media") or recorded_checksums(copy) or {}))
        both = (path for path in new.texts if path in old.texts and old.texts[path] != new.texts[path])
        reworded = [(path, old.texts[path], new.texts[path]) for path in both]
    elif new:
        notices = [("added", "Story", story.title) for story in new.stories.values()]
    sticks = places.sticks()
    folders = [{"path": str(stick), "stick": True} for stick in sticks]
    earlier = last.get("folder", "")
    if earlier and Path(earlier).is_dir() and Path(earlier) not in sticks:
        folders.append({"path": earlier, "stick": False})
    return {
        "stamp": stamp,
        "changes": notices,
        "reworded": reworded,
        "unready": unready,
        "since": old and last.get("when"),
        "folders": folders,
    }


def _notices(old: Exhibit, new: Exhibit, old_media: Checksums) -> Iterator[tuple[str, str, str]]:
    for notice in story_and_language_changes(old, new):
        yield notice.sign, notice.title, notice.text
    labels = {field["name"]: field["label"] for field in form(kind_of_document("exhibit"))["fields"]}
    labels |= wording()["changes"]
    for name in changed_settings(old, new):
        yield "edited", "Changed", labels[name]
    for notice in media_changes(old_media, _media(new)):
        yield notice.sign, notice.title, notice.text


def _media(exhibit: Exhibit) -> Checksums:
    """Of the master's files, since a pack's copies have lost their positions."""
    with open_contents(exhibit.root) as files:
        media = {file.name: file for file in files if file.name.startswith("media/")}
        # Telling which clips are still spoken takes seconds, and they change only with their story.
        clips = {name for name in media if name.startswith(f"{NARRATION}/")}
        names = [*clips, *shipped(exhibit, media.keys() - clips)]
        return {name: checksum(media[name].open()) for name in names}


def publish(workspace: Workspace, folder: Path, stamp: str, cache: Path) -> Json:
    """`stamp` is that of the review which staff read."""
    if not folder.is_dir():
        raise UserError(f"{folder} is not there now. Put the stick in again, or choose another place.")
    if folder.resolve().is_relative_to(workspace.root):
        raise UserError("Choose a stick or a folder outside the exhibit’s own.")
    exhibit = load(workspace.root).exhibit
    if not exhibit:
        raise UserError("The exhibit has problems that must be mended first.")
    media = _media(exhibit)

    def check_as_reviewed(copy: Path) -> Loaded:
        """Runs once the files are copied, so no later edit can reach the pack."""
        if workspace.snapshot().stamp != stamp:
            raise UserError(_CHANGED_MEANWHILE)
        return check_fully(copy)

    now = datetime.datetime.now()
    out = folder / f"{story_id(plain(exhibit.settings.title))[:40] or 'exhibit'}-{now:%Y-%m-%d-%H%M%S}.zip"
    with _without_unready_languages(exhibit) as source, whole_pictures(workspace.root, cache) as known_whole:
        pack(source, out, check_as_reviewed, lambda step: lambda done, total: None, known_whole)
    copy = _published_copy(workspace)
    # The pack is written, whether or not there is room to remember it.
    with suppress(OSError), zipfile.ZipFile(out) as archive:
        shutil.rmtree(copy, ignore_errors=True)
        archive.extractall(copy)
        record = {"when": now.isoformat(timespec="minutes"), "folder": str(folder), "media": media}
        write_file(copy.with_suffix(".json"), json.dumps(record).encode())
    return {"name": out.name, "folder": str(folder), "megabytes": round(out.stat().st_size / 1e6, 1)}


@contextmanager
def _without_unready_languages(exhibit: Exhibit) -> Iterator[Path]:
    """The folder to pack. The master keeps a language that is held back, so that work on it goes on."""
    unready = unready_languages(exhibit)
    if not unready:
        yield exhibit.root
        return
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch).resolve()
        copy_exhibit(exhibit.root, root)
        draft = Draft(root / "content" / Path(exhibit.spots["exhibit.stories"].file).name)
        draft.set(["languages"], [code for code in exhibit.settings.languages if code not in unready])
        for code in unready:
            draft.add_note("languages", f"- {code}")
        if exhibit.settings.opening_language in unready:
            draft.clear(["opening_language"])
        write_file(draft.path, draft.after)
        yield root


def report(workspace: Workspace, files: Sequence[Path], asked: Mapping[str, str], cache: Path) -> str:
    """The page for reports that kiosks wrote to a stick, added together, from one day to another."""
    counted = [file for file in files if file.suffix not in (".html", ".csv", ".log", ".txt")]
    if not counted:
        raise UserError("Choose report.json, from the folder that the kiosk wrote on the stick.")
    first = _day(asked.get("first"))
    last = _day(asked.get("last"))
    if first and last and first > last:
        raise UserError("The first day is later than the last. Change one of them.")
    page = io.StringIO()
    exhibit = None
    # It lends its titles, even while a story is half written.
    with suppress(UserError):
        exhibit = drawable_from(workspace.snapshot(), "", cache)
    # No such state folder exists, so this computer's own counts are left out.
    with open_counts(files[0].parent / "none", counted, first, last) as counts:
        write(page, "page", counts, exhibit)
    return page.getvalue()


def _day(written: str | None) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(written) if written else None
    except ValueError:
        raise UserError(f"{written} is not a date. Choose one from the calendar.") from None
