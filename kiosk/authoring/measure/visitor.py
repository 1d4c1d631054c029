"""The endurance run's visitor, who plays whole stories, and whose fingers sometimes land at random."""

import random
import time
from collections import Counter
from collections.abc import Callable
from itertools import product
from typing import Self

from kiosk.authoring.measure.driver import Driver, Stuck
from kiosk.screen.backend import gauges
from kiosk.screen.backend.display import Offscreen
from kiosk.screen.speech.speaker import Speaker
from kiosk.station.runtime.app import Kiosk
from kiosk.store.usage.counters import Measure
from kiosk.visit.names import PageName
from kiosk.visit.page import Action
from kiosk.visit.state import ReplayState

# Most visitors here move on before their pictures have loaded, which is both quicker and harsher.
# Of their pages, all are laid out and this share is also touched and painted.
_PAINTED = 0.1
_PATIENT_EVERY = 199
_REAL_SECONDS = 60
# In steps, each of which plays half a second.
_LONGEST_PLAYING = 1200
_INPUTS_A_STUCK_FINGER = 1000
_STUCK_FINGER = 99
_PALM_FINGERS = range(30, 38)
_KEYS = ("left", "right", "up", "down", "enter", "s", "f16", "f17", "escape", "f1")


class Visitor(Driver):
    """Waits for pictures and sound only while `patient`. `votes` is what the usage store should count."""

    def __init__(self, app: Kiosk, speaker: Speaker | None, display: Offscreen, seed: int) -> None:
        super().__init__(app, display)
        self.speaker = speaker
        self.patient = True
        self.votes = Counter[Measure]()
        # How often each thing that a short run could miss has really happened.
        self.played = Counter(dict.fromkeys(("groups", "speech", "effects", "video"), 0))
        self._chance = random.Random(seed)

    def step(self, seconds: float = 0.02) -> float:
        if seconds:
            # A video's thread keeps real time, and would be taken to have stalled.
            self._await(lambda: not self.screen.video.awaited, "a video's frame never came")
        return super().step(seconds)

    def _await(self, done: Callable[[], object], otherwise: str) -> None:
        deadline = time.monotonic() + _REAL_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise Stuck(otherwise)
            time.sleep(0.002)
            self.step(0)

    def await_pictures_ahead(self) -> None:
        self._await(lambda: not self.screen.preparing, "the next page's pictures never came")

    def settle(self) -> None:
        if self.patient:
            super().settle()
            self.display.draw()
            # As showing a frame would. The driver keeps the textures of every frame still in its queue.
            gauges.finish()
        else:
            self.step(0.4)

    def tap(self, *control_ids: str) -> Self:
        for control_id in control_ids:
            centre = self.centre(control_id)
            if not self.patient and self._chance.random() > _PAINTED:
                self.app.press(Action(control_id), self.now)
                continue
            for phase in ("down", "up"):
                self.finger(phase, *centre)
            self.step(0.1)
            self.settle()
        return self

    def _any_of(self, start: str) -> str | None:
        """Presses a control whose id starts so, if the page has one, and tells its subject."""
        offered = [control.id for control in self.screen.page.controls if control.id.startswith(start)]
        if not offered:
            return None
        chosen = self._chance.choice(offered)
        self.find(chosen)
        return chosen.partition(":")[2]

    def visit(self, number: int, party: int) -> None:
        """Visitors of one party share a language. The first of all is patient, and opens the first story."""
        self.patient = number % _PATIENT_EVERY == 1
        self.find("start")
        if self._any_of("languages") is not None:
            languages = self.app.visit.abilities.languages
            self.find(f"language:{languages[party % len(languages)]}")
        if number % 7 == 0:
            self.find("access")
            self._any_of(self._chance.choice(("text:", "switch:")))
            self.find("next")
        first = next(iter(self.app.visit.exhibit.stories))
        story = self._any_of(f"story:{first}" if number == 1 else "story:") or first
        self._open_the_story()
        if (self.patient or number % 11 == 0) and self._any_of("listen") is not None:
            self._listen()
        if self.patient or number % 5 == 0:
            self._any_of("hypothesis:")
            if self._any_of("replay:"):
                self._watch_replay()
        as_group = number % 6 == 2 and self._any_of("group") is not None
        self._decide(story, as_group)
        for _ in range(self._chance.choice((0, 2, 20))):
            if self.screen.page.name == PageName.VERDICT:
                self.find("next")
        self._any_of("chapter:")
        if number % 9 == 0:
            self.step(self.app.visit.exhibit.settings.idle_seconds / 2)
            self._any_of("fresh")
        self._leave()

    def _open_the_story(self) -> None:
        width, height = self.display.size
        if self.screen.page.name == PageName.UNCOVER:
            self.slide(((width * 0.3, height * 0.4), (width * 0.7, height * 0.5)), steps=2)
            self.find("next")
        progress = self.app.visit.state.progress
        if not progress:
            return
        for _ in progress.story.scenes:
            self._any_of("animal:")
            if self.patient and self.app.visit.state.player:
                self.wait(1, 0.25)
                if self.screen.video.length:
                    self.played["video"] += 1
            self.find("next")

    def _listen(self) -> None:
        speaker = self.speaker
        if self.patient and speaker:
            self._await(lambda: speaker.heard or not speaker.busy, "nothing was read aloud")
            if speaker.heard:
                self.played["speech"] += 1

    def _watch_replay(self) -> None:
        self.wait(1.5, 0.5)
        state = self.app.visit.state
        cues = self.app.cues
        if self.patient and cues and isinstance(state.player, ReplayState) and not state.access.still:
            self._await(lambda: not cues.effects.loading, "the replay's sound never loaded")
            self.step()
            if cues.effects.sounding:
                self.played["effects"] += 1
        self.find("next")

    def _decide(self, story: str, as_group: bool) -> None:
        people = 3 if as_group else 1
        if as_group:
            self.played["groups"] += 1
        for _ in range(people):
            self._any_of("hypothesis:")
        self.find("next")
        self._any_of("clue:")
        for start in (self._chance.choice(("problem:", "no-problem", "not-sure")), "hint"):
            self._any_of(start)
        self.reach(PageName.DECIDE)
        for start in ("look-closer", "tool:", "zoom:in", "find:"):
            self._any_of(start)
        self.reach(PageName.DECIDE)
        for _ in range(people):
            answer = self._any_of("hypothesis:") or ""
            self.votes[Measure("group-final" if as_group else "final", story, answer)] += 1
        self.find("next")

    def _leave(self) -> None:
        """Walks away. A replay left playing rightly holds the visit until it stops."""
        visit = self.app.visit
        if not self.patient and visit.state.player and visit.state.player.playing:
            self._any_of("pause")
        for _ in range(_LONGEST_PLAYING):
            if not (visit.state.player and visit.state.player.playing):
                break
            self.step(visit.idle_seconds * 0.4)
        for _ in range(3):
            self.step(visit.idle_seconds * 0.8)
        if not visit.unattended or self.screen.page.name != PageName.ATTRACT:
            raise Stuck(f"the kiosk did not reset from {self.screen.page.name}")

    def random_input(self, inputs: int) -> None:
        """Ten fingers, palms and keys at random, while one finger stays stuck down for hours."""
        chance = self._chance
        width, height = self.display.size
        self.patient = False
        for number in range(inputs):
            x = chance.uniform(0, width)
            y = chance.uniform(0, height)
            roll = chance.random()
            if number % _INPUTS_A_STUCK_FINGER == 0:
                stuck = (x, y)
                self.finger("down", *stuck, finger=_STUCK_FINGER)
            if roll < 0.25 and self.screen.targets:
                self.touch(*chance.choice(self.screen.targets).rect.centre, finger=20)
            elif roll < 0.33:
                for phase in ("down", "up"):
                    self.key_event(phase, _KEYS[number % len(_KEYS)])
            elif roll < 0.34:
                for phase, finger in product(("down", "up"), _PALM_FINGERS):
                    self.finger(phase, x + chance.uniform(-60, 60), y + chance.uniform(-60, 60), finger)
            else:
                self.finger(chance.choice(("down", "move", "move", "up")), x, y, chance.randrange(10))
            self.step(chance.choice((0, 0.02, 0.1, 0.3)))
            if self._is_at_dead_end():
                raise Stuck(f"a dead end on {self.screen.page.name}")
            if (number + 1) % _INPUTS_A_STUCK_FINGER == 0:
                self._outlast(stuck)

    def _is_at_dead_end(self) -> bool:
        """The controls that every page has, such as `access`, lead nowhere in the story."""
        page = self.screen.page
        shown = set(self.ids)
        own = shown - {control.id for control in page.common}
        return not own or any(way.id not in shown for way in page.ways)

    def _outlast(self, stuck: tuple[float, float]) -> None:
        for turn in range(60):
            self.finger("move", stuck[0] + turn % 3, stuck[1], finger=_STUCK_FINGER)
            self.step(60 if turn % 2 else 0.4)
            self.wait(1, 0.5)
        self._leave()
        self.reach(PageName.GUESS)
