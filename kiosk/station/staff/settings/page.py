"""What every page that changes a setting shares: its ways on and back, and saving."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.station.device.settings.saving import Changes
from kiosk.station.staff.blocks import Notice
from kiosk.station.staff.context import StaffContext
from kiosk.station.staff.task import Task
from kiosk.station.staff.words import say
from kiosk.visit.blocks import Block, Control, Passage
from kiosk.visit.page import Page

NEXT = "next"
PREVIOUS = "previous"

log = logging.getLogger(__name__)


@frozen
class Route:
    """Where a page leads. In the set-up it is step `number` of `count`."""

    onward: Callable[[], Task]
    back: Callable[[], Task] | None
    number: int = 0
    count: int = 0


class SettingPage(Task):
    def __init__(self, staff: StaffContext, route: Route) -> None:
        super().__init__(staff)
        self.route = route
        self.news: list[Block] = []

    def heading(self, title: str) -> tuple[Passage, Passage]:
        eyebrow, titled = super().heading(title)
        if self.route.number:
            eyebrow = Passage(say("setup_step", number=self.route.number, count=self.route.count), "eyebrow")
        return eyebrow, titled

    def asking(
        self, name: str, title: str, *blocks: Block, ways: Sequence[Control] = (), onward: bool = True
    ) -> Page:
        controls = []
        if self.route.back:
            controls.append(Control(PREVIOUS, say("previous"), "back"))
        controls += ways
        if onward and self.route.number:
            controls.append(Control(NEXT, say("next"), "forward", primary=True))
        elif onward:
            controls.append(Control(NEXT, say("save"), "fits", primary=True))
        return replace(self.closable(f"staff-{name}", title, *blocks), ways=tuple(controls))

    def press(self, control_id: str, now: float) -> Task:
        if control_id == PREVIOUS and self.route.back:
            return self.route.back()
        if control_id == NEXT:
            return self.finish()
        self.news = []
        verb, _, subject = control_id.partition(":")
        return self.change(verb, subject, now) or self

    def change(self, verb: str, subject: str, now: float) -> Task | None:
        return None

    def changes(self) -> Changes:
        return {}

    def finish(self) -> Task:
        return self.route.onward() if self.save(self.changes()) else self

    def save(self, changes: Changes) -> bool:
        """False, with the reason in `news`, if nothing was changed."""
        if not changes:
            return True
        try:
            self.staff.settings = self.staff.equipment.save(changes)
        except UserError as refusal:
            log.warning("staff screen: a setting was not saved: %s", refusal)
            self.news = [Notice("fault", say("save_mistakes"))]
        except OSError as error:
            self.news = [Notice("fault", say("save_disk", reason=error.strerror or str(error)))]
        else:
            self.staff.changed = True
            log.info("staff screen: changed %s", ", ".join(".".join(keys) for keys in changes))
            return True
        return False
