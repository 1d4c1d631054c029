"""The running kiosk: signals in, frames out, and back to the attract page whatever goes wrong."""

import gc
import logging
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path

from kiosk.exhibit.errors import UserError
from kiosk.exhibit.frozen import frozen
from kiosk.exhibit.language import format_number
from kiosk.exhibit.model import Exhibit
from kiosk.layout.bar import MORE, PREVIOUS
from kiosk.layout.context import STYLES
from kiosk.layout.lettering import open_typesetter
from kiosk.layout.lettering.coverage import drawable_languages
from kiosk.layout.pictures.prepare import sources
from kiosk.layout.pictures.tiles import TileStore
from kiosk.layout.pictures.worker import PictureWorker
from kiosk.screen.audio.cues import Cues
from kiosk.screen.audio.effects import Effects
from kiosk.screen.audio.mixer import Player
from kiosk.screen.backend.display import Display
from kiosk.screen.input.gestures import Gestures
from kiosk.screen.input.keypad import Keypad
from kiosk.screen.input.narrator import Narrator, Voice
from kiosk.screen.input.signals import Key, Signal
from kiosk.screen.input.trace import Trace
from kiosk.screen.ui.screen import Screen
from kiosk.station.device.memory import return_freed_memory, settle_collector
from kiosk.visit.events import Event, Tally
from kiosk.visit.names import Verb
from kiosk.visit.page import Action
from kiosk.visit.state import LOUDEST, PlayerState, ReplayState
from kiosk.visit.visit import Visit

# Seconds between steps: while something answers a visitor, while something else goes on, and on a still
# page. A signal cuts any of them short.
BRISK = 1 / 60
AMBIENT = 1 / 30
RESTING = 1
_SOUND_SEARCH_SECONDS = 30
# After this long without a signal or a change, a page is taken to be read rather than used.
_CALM_SECONDS = 1
_FIRST_PICTURE_SECONDS = 0.3
_GLIMPSE = 0.004
_MOST_FAULTS = 5
_FAULT_SECONDS = 120
_ZOOM_STEP = 1.6

log = logging.getLogger(__name__)


class RepeatedFault(UserError):
    """Going back to the attract page has not helped, so whatever started the kiosk should start it afresh."""


@frozen
class Services:
    """What the kiosk is connected to."""

    cache: Path
    record: Callable[[Iterable[Event]], None] = lambda events: None
    tally: Callable[[str], Tally] = lambda story: Tally()
    voice: Voice | None = None
    trace: Trace | None = None
    keys: Mapping[int, str] = field(default_factory=dict)
    # The preview stays on its page however long nobody touches it.
    unhurried: bool = False
    # For effects and the sound of videos.
    player: Player | None = None


class Kiosk:
    """One exhibit on one display, with its visit, screen and input."""

    def __init__(self, exhibit: Exhibit, display: Display, services: Services) -> None:
        self._display = display
        self._services = services
        self.typesetter = open_typesetter(exhibit.settings.theme.fonts)
        self._worker = PictureWorker(TileStore(services.cache))
        self.visit = Visit(exhibit, services.tally)
        self.cues = Cues(self.visit, Effects(services.player)) if services.player else None
        self._faults: deque[float] = deque(maxlen=_MOST_FAULTS)
        self.warmed_up = False
        self._stepped: float | None = None
        self._calm_at: float | None = None
        self._first_frame_by: float | None = None
        self._look_for_sound_at = 0.0
        self._build_screen()

    def _build_screen(self) -> None:
        self.screen = Screen(self.visit, self.typesetter, self._worker, self._display.size)
        self.screen.video.player = self._services.player
        self._display.root.add(self.screen.group)
        self._on_display = True
        self._still = False
        self._narrator = Narrator(self.screen, self._services.voice)
        self._gestures = Gestures(self.screen, self.press)
        self._keypad = Keypad(self.screen, self._narrator, self.press, self._services.keys)

    def stand_aside(self) -> None:
        """Clears the display and forgets every finger. The next step takes the visit up again."""
        if not self._on_display:
            return
        self._on_display = False
        self._narrator.hush()
        if self.cues:
            self.cues.effects.hush()
        self._display.root.remove(self.screen.group)
        self.screen.close()

    def step(self, now: float, signals: Sequence[Signal] | None = None) -> float:
        """One turn of the loop. Returns how long it may rest before the next."""
        try:
            if not self._on_display:
                self._build_screen()
            if signals is None:
                signals = self._display.poll(now)
            return self._step(now, signals)
        except Exception as fault:
            log.exception("returning to the attract page after a fault")
            self._faults.append(now)
            if len(self._faults) == _MOST_FAULTS and now - self._faults[0] < _FAULT_SECONDS:
                cause = f"stopping after {_MOST_FAULTS} faults in quick succession"
                raise RepeatedFault(f"{cause}. The log above says what went wrong.") from fault
            self.end_visit()
            self.stand_aside()
            self._build_screen()
            return BRISK

    def _step(self, now: float, signals: Sequence[Signal]) -> float:
        screen = self.screen
        visit = self.visit
        screen.size = self._display.size
        if screen.refresh(now):
            self._still = False
        self._handle(signals, now)
        playing = self._play(now)
        if not self._services.unhurried:
            self._services.record(visit.tick(now))
        if visit.unattended:
            screen.focus = None
            self._look_for_sound(now)
        # On a still page, which is most of the day, there is nothing for the screen to work out.
        busy = signals or playing or screen.drifting or screen.preparing
        if busy or not self._still or visit.page is not screen.page:
            screen.step(now, touched=bool(signals))
            self._keypad.step()
        self._narrator.step(now)
        if self.cues:
            self.cues.step(now, bool(signals), screen.fossil.brushed, self._narrator.busy)
        if self._awaits_first_picture(now):
            return _GLIMPSE
        drew = self._display.present(screen.context.colours.ground)
        if visit.abilities.lamp and "light" in screen.fossil.failed:
            visit.set_abilities(replace(visit.abilities, lamp=False))
        if screen.replay.loading:
            # One guess can follow another with no calm between them in which to do this.
            return_freed_memory()
        self._still = screen.at_rest(now) and visit.page is screen.page
        if signals or playing or not self._still:
            self._calm_at = now + _CALM_SECONDS
        elif self._calm_at is not None and now >= self._calm_at:
            self._tidy()
            screen.look_ahead()
            screen.step(now)
        if not self._still:
            return BRISK
        if not self.warmed_up:
            self.warm_up()
            return BRISK
        if self._services.trace and not self._gestures.gesturing(now):
            self._services.trace.note(screen)
        if signals or playing or screen.preparing:
            return BRISK
        return AMBIENT if drew or self._awaits_something() else RESTING

    def _awaits_something(self) -> bool:
        """Whether a still page has a calm, a sound or a countdown to see to its end."""
        sounding = self._narrator.busy or bool(self.cues and self.cues.effects.sounding)
        counting = self.visit.state.countdown is not None
        return self._calm_at is not None or sounding or counting

    def _handle(self, signals: Sequence[Signal], now: float) -> None:
        for signal in signals:
            if isinstance(signal, Key):
                self._keypad.handle(signal.scancode, now)
            else:
                self._gestures.handle(signal, now)
            self._keypad.step()
        self._gestures.step(now)

    def _awaits_first_picture(self, now: float) -> bool:
        """A frame without it would only delay it, unless it has yet to be prepared."""
        self._first_frame_by = self._first_frame_by or now + _FIRST_PICTURE_SECONDS
        return not self.warmed_up and self.screen.fossil.awaited and now < self._first_frame_by

    def _look_for_sound(self, now: float) -> None:
        """Between visits only, so that no control appears under a finger."""
        voice = self._services.voice
        abilities = self.visit.abilities
        if voice and self.warmed_up and not abilities.speech and now >= self._look_for_sound_at:
            self._look_for_sound_at = now + _SOUND_SEARCH_SECONDS
            if voice.available:
                self.visit.set_abilities(replace(abilities, speech=True))

    def _tidy(self) -> None:
        self._calm_at = None
        self.screen.textures.trim()
        if self.visit.unattended:
            gc.collect()
        self._display.tick()
        return_freed_memory()

    def _play(self, now: float) -> bool:
        """Tells whether a replay or a video needs another frame."""
        elapsed = min(now - (self._stepped or now), 0.5)
        self._stepped = now
        match self.visit.state.player:
            case PlayerState() as state if state.video:
                return self._play_video(state, elapsed, now)
            case ReplayState() as state:
                return self._play_replay(state, elapsed, now)
        return False

    def _play_replay(self, state: ReplayState, elapsed: float, now: float) -> bool:
        if state.replay.length(self.screen.replay.length) is None:
            return False
        # The picture waits at each caption's end until it has been read out.
        beats = (at for at, _ in state.beats if at > state.position)
        if self._narrator.busy and next(beats, float("inf")) <= state.position + elapsed:
            elapsed = 0
        self.visit.advance_replay(elapsed, self.screen.replay.length, now)
        return state.playing

    def _play_video(self, state: PlayerState, elapsed: float, now: float) -> bool:
        video = self.screen.video
        # Speech and the soundtrack share one channel, and would drown each other anyway.
        runs = video.length is not None and not video.loading and not self._narrator.busy
        self.visit.advance_replay(elapsed if runs else 0, video.length or state.length, now)
        # A replay plays on past its video's end, as it dissolves into the fossil.
        is_heard = runs and state.playing and state.position < (video.length or 0)
        video.volume = self.visit.state.access.volume / LOUDEST if is_heard else 0
        return state.playing or not video.settled

    def warm_up(self) -> None:
        """What can wait until the first picture is on screen."""
        self.warmed_up = True
        exhibit = self.visit.exhibit
        voice = self._services.voice
        languages = drawable_languages(exhibit, self.typesetter)
        self.visit.set_abilities(
            replace(self.visit.abilities, languages=languages, speech=bool(voice and voice.available))
        )
        self._worker.prepare_ahead(sources(exhibit))
        # Babel reads its rules at their first use, which would otherwise be under a finger.
        format_number(1, languages[0])
        # So would each size of type be loaded, and its letters measured.
        for style in STYLES:
            self.screen.context.lines(" ".join(self.screen.page.texts), style, self.screen.size[0])
        settle_collector()

    def press(self, action: Action, now: float) -> None:
        screen = self.screen
        camera = screen.fossil.camera
        if action.id in (MORE, PREVIOUS):
            step = 1 if action.id == MORE else -1
            screen.leaf = min(screen.sheet.leaves - 1, max(0, screen.leaf + step))
        elif (control := screen.page.control(action.id)) is None:
            return
        elif control.verb == Verb.ZOOM and camera:
            factor = _ZOOM_STEP if control.subject == "in" else 1 / _ZOOM_STEP
            camera.zoom_by(factor, now, 0.3 * screen.fossil.pace)
        elif control.verb == Verb.LAMP:
            screen.fossil.step_lamp(now)
        elif self.cues:
            self.cues.pressed(control, now)
        self._services.record(self.visit.act(action, now))
        self._still = False
        screen.refresh(now)

    def end_visit(self) -> None:
        self._services.record(self.visit.reset())

    def close(self) -> None:
        self.end_visit()
        self.stand_aside()
        self._worker.close()
        if self.cues:
            self.cues.effects.close()
