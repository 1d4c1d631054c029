"""Choosing a backup and restoring it, in a new card's set-up or on the staff screen."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.station.staff.backup.record import PACK, Backup, printable_name, read_backup
from kiosk.station.staff.backup.restoring import COPY, checked_copy, restore
from kiosk.station.staff.blocks import Emblem, Notice, Tile
from kiosk.station.staff.context import StaffContext
from kiosk.station.staff.settings.page import Route, SettingPage
from kiosk.station.staff.task import CONFIRM, Busy, Task, problem_lines, sentence
from kiosk.station.staff.words import say, speak
from kiosk.store.releases.staging import Steps
from kiosk.visit.blocks import Block, Control, Passage
from kiosk.visit.page import Page

RESTORE = "restore"
_MOST_WARNINGS = 3

# Gives the page that follows a restore, from the backup and any warnings about it.
Restored = Callable[[Backup, Sequence[Notice]], Task]

log = logging.getLogger(__name__)


@frozen
class _Entry:
    """A folder on a stick, with its backup or else the reason why it cannot be restored."""

    folder: Path
    backup: Backup | None = None
    refusal: str = ""


def restore_control() -> Control:
    return Control(RESTORE, say("restore"), "again")


def offer_backups(staff: StaffContext, route: Route, restored: Restored) -> Task:
    """A failing stick can hold up a read, so even the list is read off the drawing thread."""

    def read(steps: Steps) -> Task:
        return BackupList(staff, route, restored)

    return Busy(staff, say("usb_reading"), say("usb_reading_hint"), "stick", read)


def _entry(folder: Path) -> _Entry:
    try:
        return _Entry(folder, read_backup(folder))
    except UserError as refusal:
        return _Entry(folder, refusal=str(refusal))
    except OSError:
        return _Entry(folder, refusal=say("usb_pulled"))


class BackupList(SettingPage):
    """The newest first, and then those that cannot be restored."""

    def __init__(self, staff: StaffContext, route: Route, restored: Restored) -> None:
        super().__init__(staff, route)
        self.restored = restored
        self._folders = staff.equipment.sticks.backups
        entries = [_entry(folder) for folder in self._folders]
        self._usable = [(entry.folder, entry.backup) for entry in entries if entry.backup]
        self._usable.sort(key=lambda pair: (pair[1].made, pair[0]), reverse=True)
        self._refused = [entry for entry in entries if entry.refusal]

    def page(self, now: float) -> Page:
        blocks: list[Block] = [Passage(say("restore_lead" if self._folders else "restore_none"))]
        for index, (_, backup) in enumerate(self._usable):
            note = say("restore_bare_note" if backup.is_bare_report else "usb_pack_note", date=backup.made)
            blocks.append(Tile(Control(f"backup:{index}", backup.name), note))
        blocks += [Notice("warning", printable_name(entry.folder), entry.refusal) for entry in self._refused]
        if not self._folders:
            blocks.append(Emblem("stick", share=0))
        page = self.asking("backups", say("restore_title"), *blocks, onward=False)
        if not self.route.number:
            return page
        # The set-up comes here by itself, so its way out is not a way back.
        return replace(page, ways=(replace(page.ways[0], label=say("restore_decline"), icon="forward"),))

    def step(self, now: float) -> Task:
        if self.staff.equipment.sticks.backups == self._folders:
            return self
        return offer_backups(self.staff, self.route, self.restored)

    def change(self, verb: str, subject: str, now: float) -> Task:
        folder, backup = self._usable[int(subject)]
        return ReviewBackup(self, folder, backup)


class ReviewBackup(SettingPage):
    """Says what a backup would change, and restores it if staff confirm."""

    def __init__(self, listing: BackupList, folder: Path, backup: Backup) -> None:
        super().__init__(listing.staff, replace(listing.route, back=lambda: listing))
        self._restored = listing.restored
        self._folder = folder
        self._backup = backup

    def page(self, now: float) -> Page:
        lead = Passage(say("restore_from", name=printable_name(self._folder)))
        confirm = Control(CONFIRM, say("restore"), "again", primary=True)
        title = say("restore_question", name=self._backup.name)
        return self.asking(RESTORE, title, lead, *(self.news or self._lines()), ways=[confirm], onward=False)

    def _lines(self) -> list[Notice]:
        backup = self._backup
        counts = Notice("added", say("restore_counts"), say("restore_counts_text"))
        if backup.is_bare_report:
            return [counts, Notice("warning", say("restore_bare"))]
        exhibit = Notice("edited", say("restore_exhibit"), backup.exhibit)
        if not backup.exhibit:
            exhibit = Notice("unknown", say("restore_exhibit"), say("restore_exhibit_kept"))
        if not backup.has_counts:
            counts = Notice("warning", say("backup_no_counts"))
        return [exhibit, Notice("edited", say("settings"), say("restore_settings_text")), counts]

    def change(self, verb: str, subject: str, now: float) -> Task:
        if not self.staff.equipment.follows_releases:
            self.news = [Notice("fault", say("failed"), say("pinned_folder"))]
            return self
        return Busy(self.staff, say("restore_busy"), say("restore_hint"), "again", self._restore)

    def _restore(self, steps: Steps) -> Task:
        staff = self.staff
        copied = False
        try:
            with checked_copy(self._folder, self._backup, staff.state, steps) as copy:
                copied = True
                lost = restore(staff, self._backup, copy, steps)
        except (UserError, OSError) as fault:
            log.warning("staff screen: a backup was not restored: %s", fault)
            self.news = self._explained(fault, copied)
            return self
        log.info("staff screen: restored %s", printable_name(self._folder))
        speak(staff.settings.staff_language, staff.state)
        return self._restored(self._backup, [Notice("warning", line) for line in lost[:_MOST_WARNINGS]])

    def _explained(self, fault: UserError | OSError, copied: bool) -> list[Block]:
        title = say("restore_stopped" if copied else "failed")
        if not (copied or _is_there(self._folder)):
            return [Notice("fault", title, say("usb_pulled"))]
        if isinstance(fault, OSError):
            return [Notice("fault", title, say("failed_disk", reason=fault.strerror or str(fault)))]
        copy = self.staff.state / COPY
        reason = str(fault).replace(str(copy / PACK), PACK).replace(f"{copy}/", "")
        errors = [problem for problem in fault.problems if problem.severity == "error"]
        return [Notice("fault", title, sentence(reason)), *problem_lines(errors, "warning")]


def _is_there(folder: Path) -> bool:
    try:
        return any(folder.iterdir())
    except OSError:
        return False


def restored_text(backup: Backup) -> str:
    return say("restore_done_bare" if backup.is_bare_report else "restore_done_text", name=backup.name)
