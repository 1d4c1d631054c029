"""One visitor after another. Time is always passed in, in seconds on a monotonic clock."""

import math
from collections.abc import Callable
from dataclasses import replace

from kiosk.exhibit.language import Language
from kiosk.exhibit.model import Exhibit
from kiosk.exhibit.replays import Filmed, Unplayed
from kiosk.visit.blocks import Control
from kiosk.visit.counting import not_yet_counted, so_far, visit_ended
from kiosk.visit.events import Event, Tally, VisitStarted
from kiosk.visit.moves import leave_story, move, open_story
from kiosk.visit.names import PageName, Verb
from kiosk.visit.page import Action, Page
from kiosk.visit.pages import build_page
from kiosk.visit.state import RING_AFTER, Abilities, Access, ReplayState, State, StoryProgress
from kiosk.visit.verdict import halt, turn_verdict

_WARNING_SECONDS = 20
# A search that has gone on this long, with no touch, gets more help.
_PAUSE_SECONDS = 5
# A press this soon after a replay has led on by itself was meant for the replay.
_LATE_PRESS_SECONDS = 0.5
# A group talks before it presses anything.
_GROUP_PATIENCE = 3
ATTRACT_TURN_SECONDS = 12
# The living animals and their burial, which come before that.
ALIVE_SECONDS = 9
BURIAL_SECONDS = 3


class Visit:
    """Takes actions and time, and gives the page to show and the events to count."""

    def __init__(
        self,
        exhibit: Exhibit,
        tally: Callable[[str], Tally] = lambda story: Tally(),
        abilities: Abilities | None = None,
    ) -> None:
        self.exhibit = exhibit
        self.abilities = abilities or Abilities(exhibit.offered_languages)
        self._tally = tally
        self.state = State(self._opening_language)
        self._started: float | None = None
        self._last_input: float | None = None
        self._attract_turned: float | None = None
        self._replay_led_on = -math.inf
        self._page: Page | None = None

    @property
    def page(self) -> Page:
        if self._page is None:
            self._page = build_page(self.state, self.language, self.abilities)
        return self._page

    @property
    def language(self) -> Language:
        return Language(self.exhibit, self.state.language)

    @property
    def has_choice(self) -> bool:
        """Without one there is no `choose` page, and leaving the story ends the visit."""
        return len(self.exhibit.stories) > 1

    @property
    def unattended(self) -> bool:
        """Nobody has touched the kiosk since its last reset."""
        return self._last_input is None

    @property
    def only_started(self) -> bool:
        """Nothing has been pressed since the touch that began the visit."""
        return self.state.counted == {VisitStarted()}

    @property
    def idle_seconds(self) -> float:
        seconds = self.exhibit.settings.idle_seconds
        return seconds * _GROUP_PATIENCE if self.state.group else seconds

    @property
    def warning_seconds(self) -> float:
        return min(_WARNING_SECONDS, self.exhibit.settings.idle_seconds / 2)

    def act(self, action: Action, now: float) -> list[Event]:
        """An action that the page does not offer is ignored, which absorbs stale taps."""
        control = self.page.control(action.id)
        if control is None:
            return []
        if control.verb == Verb.NEXT and now < self._replay_led_on + _LATE_PRESS_SECONDS:
            return []
        self._last_input = now
        self._page = None
        if self._ends_visit(control):
            events = self.reset()
            if control.verb == Verb.FRESH and self.has_choice:
                # Whoever pressed it may only be tidying up, so the next visit begins with the next press.
                self.state.page = PageName.CHOOSE
                self._last_input = now
            return events

        state = self.state
        events = self._act(control, action.value)
        state.note_place()
        # The staff's gesture also begins with a touch on the attract page, which alone must count nothing.
        if state.page != PageName.ATTRACT and control.verb != Verb.START:
            events = [*so_far(state), *events]
        if state.page != PageName.ATTRACT and self._started is None:
            self._started = now
            events = [VisitStarted(), *events]
        events = not_yet_counted(events, state.counted)
        if state.page == PageName.CHOOSE and not self.has_choice:
            events += self.reset()
        return events

    def _ends_visit(self, control: Control) -> bool:
        if control.verb == Verb.FRESH:
            return True
        state = self.state
        nothing_to_leave = state.page == PageName.ATTRACT or not (state.progress or state.menu)
        return control.verb == Verb.HOME and nothing_to_leave

    def _act(self, control: Control, value: float | None) -> list[Event]:
        state = self.state
        subject = control.subject
        verb = Verb(control.verb)
        match verb:
            case Verb.STAY:
                state.countdown = None
            case Verb.START if self.has_choice:
                state.page = PageName.CHOOSE
            case Verb.START:
                self._open_any_story()
            case Verb.HOME | Verb.FRESH:
                state.menu = None
                leave_story(state)
            case Verb.LANGUAGES | Verb.ACCESS:
                menu = PageName(verb)
                state.menu = None if state.menu == menu else menu
            case Verb.LISTEN:
                state.listening = not state.listening
            case Verb.LANGUAGE:
                state.language = subject
                state.menu = None
            case Verb.TEXT:
                state.access = replace(state.access, text_scale=int(subject) / 100)
            case Verb.VOLUME:
                state.access = state.access.louder(1 if subject == "up" else -1)
            case Verb.SWITCH:
                state.access = state.access.switched(subject)
                if state.access.still and state.progress:
                    halt(state.progress)
            case Verb.STORY:
                open_story(state, subject, self.exhibit.stories[subject])
            case Verb.LEAF | Verb.ZOOM | Verb.LAMP:
                pass
            case _ if state.menu:
                state.menu = None
            case _ if state.progress:
                return move(state, state.progress, verb, subject, value, self._tally)
            case _:
                self._open_any_story()
        return []

    def _open_any_story(self) -> None:
        """The first that has not been explored, if there is one."""
        stories = self.exhibit.stories
        explored = self.state.explored
        unexplored = [story_id for story_id in stories if story_id not in explored]
        story_id = unexplored[0] if unexplored else next(iter(stories))
        open_story(self.state, story_id, stories[story_id])

    def stir(self, now: float) -> None:
        """Someone is there: a gesture, a key, or speech that is advancing. It never answers the warning."""
        if self.state.countdown is None:
            self._last_input = now

    def use_keypad(self, keypad: bool) -> None:
        if self.state.keypad != keypad:
            self.state.keypad = keypad
            self._page = None

    def set_access(self, access: Access, now: float) -> None:
        """The keypad's way to speech and volume, which needs no sight of the access page."""
        self.state.access = access
        self.state.countdown = None
        self._last_input = now
        self._page = None

    @property
    def _opening_language(self) -> str:
        """One that this machine cannot draw gives way to the stories' own."""
        settings = self.exhibit.settings
        if settings.first_language in self.abilities.languages:
            return settings.first_language
        return settings.languages[0]

    def set_abilities(self, abilities: Abilities) -> None:
        self.abilities = abilities
        self._page = None
        if self.state.language not in abilities.languages:
            self.state.language = self._opening_language
        progress = self.state.progress
        if progress and progress.tool == "light" and not abilities.lamp:
            progress.tool = None

    def resume(self, exhibit: Exhibit, state: State) -> None:
        """The preview's way to any page, and to the exhibit as it was just saved."""
        self.exhibit = exhibit
        self.state = state
        self._page = None

    def stop_listening(self) -> None:
        if self.state.listening:
            self.state.listening = False
            self._page = None

    def uncover(self) -> None:
        """Enough of the cover has been brushed away."""
        if self.state.progress and not self.state.progress.uncovered:
            self.state.progress.uncovered = True
            self._page = None

    def give_up_video(self) -> None:
        """A scene or a card goes on with its picture, and a replay with its captions over its idea's."""
        progress = self.state.progress
        if progress is None:
            return
        progress.video = None
        player = progress.replay
        if player and isinstance(player.replay, Filmed):
            idea = progress.story.hypotheses[player.hypothesis]
            player.replay = Unplayed(player.replay, idea if idea.picture else progress.story.fossil)
        self._page = None

    def note_video_shape(self, shape: float) -> None:
        """A replay's ring and credit are laid out on the video's own frame."""
        player = self.state.player
        if isinstance(player, ReplayState) and player.shape != shape:
            player.shape = shape
            self._page = None

    def advance_replay(self, seconds: float, length: float | None, now: float) -> None:
        """Called only while a replay or video is really on screen, so a stalled one cannot hold the visit."""
        state = self.state
        progress = state.progress
        player = state.player
        if progress is None or player is None:
            return
        before = (player.beat, player.playing)
        player.length = length
        end = player.end
        if player.playing and seconds > 0 and player.whole_length and end is not None:
            player.position = min(end, player.position + seconds)
            player.playing = player.position < end
            self.stir(now)
            if player.ended and state.page == PageName.VERDICT:
                turn_verdict(state, progress, 1)
                self._replay_led_on = now
        # A card goes back to its picture, where the whole screen would dissolve into the fossil.
        if isinstance(player, ReplayState) and player.in_card and not player.beat:
            progress.replay = None
            self._page = None
        if before != (player.beat, player.playing):
            self._page = None

    def tick(self, now: float) -> list[Event]:
        if self._last_input is None:
            self._turn_attract(now)
            return []
        untouched = now - self._last_input
        seconds_left = self.idle_seconds - untouched
        if seconds_left <= 0:
            return self.reset()
        if seconds_left <= self.warning_seconds:
            self._warn(math.ceil(seconds_left))
        self._count_pauses(untouched)
        return []

    def _warn(self, countdown: int) -> None:
        state = self.state
        nothing_to_lose = state.page == PageName.ATTRACT and not state.menu
        if not nothing_to_lose and state.countdown != countdown:
            state.countdown = countdown
            self._page = None

    def _count_pauses(self, untouched: float) -> None:
        search = self._search
        pauses = min(RING_AFTER, int(untouched / _PAUSE_SECONDS))
        if search and search.pauses < pauses:
            search.pauses = pauses
            self._page = None

    @property
    def _search(self) -> StoryProgress | None:
        """The story in which a clue is being looked for just now."""
        progress = self.state.progress
        if progress and self.state.shown == PageName.INVESTIGATE and progress.clue_step.kind == "find":
            return progress
        return None

    def miss(self) -> None:
        """The fossil was touched, and not where the clue is."""
        if search := self._search:
            search.misses += 1
            self._page = None

    def _turn_attract(self, now: float) -> None:
        state = self.state
        if self._attract_turned is None:
            self._attract_turned = now
            return
        seconds = ALIVE_SECONDS + BURIAL_SECONDS if state.attract_alive else ATTRACT_TURN_SECONDS
        if now - self._attract_turned < seconds:
            return
        self._attract_turned = now
        self.next_attract_turn()

    def next_attract_turn(self) -> None:
        state = self.state
        if state.attract_alive:
            self.show_attract_turn(state.attract_turn, alive=False)
        else:
            self.show_attract_turn(state.attract_turn + 1, alive=True)

    def show_attract_turn(self, turn: int, alive: bool) -> None:
        stories = list(self.exhibit.stories.values())
        story = stories[turn % len(stories)]
        self.state.attract_alive = alive and story.fossil.alive is not None
        self.state.attract_turn = turn
        self._page = None

    def reset(self) -> list[Event]:
        """Forget the visitor: language, access settings and answers."""
        state = self.state
        events: list[Event] = []
        if self._started is not None and self._last_input is not None:
            seconds = self._last_input - self._started
            events = not_yet_counted(visit_ended(state, seconds), state.counted)
        self.state = State(self._opening_language)
        self._started = None
        self._last_input = None
        self._attract_turned = None
        self.show_attract_turn(state.attract_turn + 1, alive=True)
        return events
