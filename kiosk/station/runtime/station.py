"""The kiosk as a device: it shows the exhibit, sleeps out of hours, and makes way for staff."""

import logging
import math
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.model import Exhibit
from kiosk.layout.palette import BLACK
from kiosk.screen.backend.display import Display
from kiosk.screen.input.signals import Key, Signal
from kiosk.screen.input.staff_gesture import CORNER_SECONDS, StaffGesture
from kiosk.screen.input.trace import Trace
from kiosk.station.device.settings.choices import read_choices
from kiosk.station.device.settings.first_start import awaits_set_up
from kiosk.station.device.settings.model import DeviceSettings
from kiosk.station.device.settings.pin import PinLock
from kiosk.station.device.sleep import SleepSchedule
from kiosk.station.runtime.app import AMBIENT, BRISK, Kiosk
from kiosk.visit.page import Page

if TYPE_CHECKING:
    from kiosk.station.staff.context import Equipment, StaffContext
    from kiosk.station.staff.task import Task
    from kiosk.station.staff.view import StaffView

ASLEEP = 1 / 10
# A monitor takes a moment to light, and people tap again before it has.
_WAKING_SECONDS = 1

log = logging.getLogger(__name__)


@frozen
class StationServices:
    """What the station is connected to."""

    settings: DeviceSettings
    state: Path
    open_kiosk: Callable[[Exhibit, Mapping[int, str]], AbstractContextManager[Kiosk]]
    schedule: SleepSchedule
    switch_screen: Callable[[bool], None]
    # Gives a new release once it is ready.
    newer: Callable[[], Exhibit | None] = lambda: None
    trace: Trace | None = None


class Station:
    """Decides which has the display: the kiosk, the staff screen, or sleep."""

    def __init__(self, exhibit: Exhibit, display: Display, services: StationServices, now: float) -> None:
        self.exhibit = exhibit
        self._display = display
        self._services = services
        self.choices = read_choices(services.state)
        # Given after the first frame, which need not wait for it.
        self.equipment: Equipment | None = None
        self.staff: StaffView | None = None
        self.asleep = False
        self.restarting = False
        self.drawn = now
        self.stirred = now
        self._last_unattended = now
        self._lock = PinLock(services.settings.staff_pin, services.state, now)
        self.awaits_set_up = awaits_set_up(services.settings, services.state)
        self._staff_gesture = StaffGesture()
        self._deaf_until = -math.inf
        self._running = ExitStack()
        self._renew()

    def _renew(self) -> None:
        self._running.close()
        self._jobs = self.choices.jobs(self._services.settings.keys)
        opened = self._services.open_kiosk(self.choices.shown(self.exhibit), self._jobs)
        self.kiosk = self._running.enter_context(opened)
        if self.kiosk.cues:
            self.kiosk.cues.effects.level = self.choices.effects_level(self._services.settings)
        if self.asleep or self.staff:
            self.kiosk.stand_aside()

    def step(self, now: float) -> float:
        """One turn of the loop. Returns how long it may rest before the next."""
        signals = self._display.poll(now)
        stirred = any(isinstance(signal, Key) or signal.phase == "down" for signal in signals)
        if stirred:
            self.stirred = now
            self._services.schedule.stir(now)
        inserted = bool(self.equipment and self.equipment.sticks.take_arrival())
        if self.asleep and (stirred or inserted or not self._services.schedule.is_due(now)):
            self._wake(now)
        if now < self._deaf_until:
            signals = []
        if self.kiosk.visit.unattended:
            self._take_newer_release()
            self._last_unattended = now
        if self._opens_to_staff(signals, inserted, now):
            signals = []
        if self.staff:
            rest = self._serve_staff(self.staff, signals, now)
        elif self.asleep:
            rest = ASLEEP
        else:
            rest = self.kiosk.step(now, signals)
            if self.kiosk.visit.unattended and self._services.schedule.is_due(now):
                self._sleep()
        self.drawn = now
        return rest

    def _take_newer_release(self) -> None:
        newer = self._services.newer()
        if newer:
            log.info("showing the exhibit in %s", newer.root)
            self.exhibit = newer
            self._renew()

    def _opens_to_staff(self, signals: Sequence[Signal], inserted: bool, now: float) -> bool:
        """Shows the PIN pad after the staff's gesture, or for a stick that is inserted between visits."""
        if self.staff or not self.equipment or not self._services.settings.staff_pin:
            return False
        visit = self.kiosk.visit
        size = self._display.size
        asked = any(self._staff_gesture.completes(signal, now, size, self._jobs) for signal in signals)
        just_begun = now - self._last_unattended <= CORNER_SECONDS
        if asked and just_begun and visit.only_started:
            # The gesture's own first tap began this visit, so its end is not recorded.
            visit.reset()
        if asked or (inserted and visit.unattended):
            self._admit_staff(self.equipment, now, for_stick=not asked)
            return True
        return False

    def _sleep(self) -> None:
        log.info("the gallery is closed, so the screen sleeps")
        self.kiosk.stand_aside()
        self._display.present(BLACK)
        self._services.switch_screen(False)
        self.asleep = True
        if self._services.trace:
            self._services.trace.note_page(Page(name="asleep"))

    def _wake(self, now: float) -> None:
        log.info("the screen wakes")
        self._services.switch_screen(True)
        self.asleep = False
        self._deaf_until = now + _WAKING_SECONDS

    def offer_set_up(self, now: float) -> None:
        """Once for each start, when the equipment has been given."""
        if self.awaits_set_up and self.equipment:
            from kiosk.station.staff.settings.first_start import Welcome

            log.info("offering the set-up")
            self._show(Welcome(self._staff_context(self.equipment), now), now)

    def _admit_staff(self, equipment: "Equipment", now: float, for_stick: bool) -> None:
        from kiosk.station.staff.menu import PinPad

        self._show(PinPad(self._staff_context(equipment), self.kiosk.end_visit, for_stick), now)

    def _staff_context(self, equipment: "Equipment") -> "StaffContext":
        from kiosk.station.staff.context import StaffContext
        from kiosk.station.staff.words import speak

        settings = self._services.settings
        state = self._services.state
        speak(settings.staff_language, state)
        return StaffContext(settings, state, equipment, self.choices, self._lock, lambda: self.exhibit)

    def _show(self, task: "Task", now: float) -> None:
        from kiosk.station.staff.view import StaffView

        self.kiosk.stand_aside()
        self.staff = StaffView(task, self._display, self._services.trace, now)

    def _serve_staff(self, staff: "StaffView", signals: Sequence[Signal], now: float) -> float:
        self._services.schedule.stir(now)
        try:
            staff.step(signals, now)
        except Exception:
            log.exception("closing the staff screen after a fault")
            staff.finished = True
        if staff.finished:
            staff.close()
            self.staff = None
            self.restarting = staff.staff.restarting or staff.staff.changed
            if staff.staff.choices != self.choices and not self.restarting:
                self.choices = staff.staff.choices
                self._renew()
        return BRISK if signals else AMBIENT

    def close(self) -> None:
        if self.staff:
            self.staff.close()
        if self.asleep:
            self._services.switch_screen(True)
        self._running.close()
