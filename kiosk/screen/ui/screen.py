"""Shows a visit's page: lays it out, eases from the last one, and keeps what moves in step."""

import logging
import math
import time
from functools import lru_cache
from pathlib import Path

from kivy.graphics import InstructionGroup

from kiosk.exhibit.yamlfile.text import plain
from kiosk.layout.camera import closeness, ease
from kiosk.layout.compose import Composition, compose
from kiosk.layout.context import LayoutContext
from kiosk.layout.figures import photo
from kiosk.layout.highlights import lamp_mark
from kiosk.layout.lettering.typesetter import Typesetter
from kiosk.layout.markers import Pins, Placing
from kiosk.layout.marks import Box, Lettering, Mark, Photo, Rect, Target
from kiosk.layout.palette import faded
from kiosk.layout.pictures.jobs import Job
from kiosk.layout.pictures.opening import UnusablePicture
from kiosk.layout.pictures.worker import PictureWorker
from kiosk.layout.sheet import Sheet
from kiosk.screen.input.bookmarks import Bookmarks
from kiosk.screen.ui.ahead import Ahead, pictures_ahead
from kiosk.screen.ui.attract import AttractView
from kiosk.screen.ui.fossil import FossilView
from kiosk.screen.ui.overlay import HAND_SECONDS, Ripples, control_marks, rubbing_hand
from kiosk.screen.ui.page import PageView
from kiosk.screen.ui.painter import Painter
from kiosk.screen.ui.pins import PinsView
from kiosk.screen.ui.replay import ReplayView
from kiosk.screen.ui.skeletons import Skeletons
from kiosk.screen.ui.stand_in import StandIn
from kiosk.screen.ui.textures import Textures
from kiosk.screen.ui.video import VideoView
from kiosk.visit.blocks import Control, Figure
from kiosk.visit.names import MENUS, PageName, Verb
from kiosk.visit.page import Page
from kiosk.visit.state import DISSOLVE_SECONDS, ReplayState
from kiosk.visit.verdict import leading_replay
from kiosk.visit.visit import Visit

log = logging.getLogger(__name__)


class Screen:
    """The visitor's screen: the page's marks, with the fossil, a replay or a video behind them."""

    def __init__(
        self, visit: Visit, typesetter: Typesetter, worker: PictureWorker, size: tuple[int, int]
    ) -> None:
        self.visit = visit
        self.size = size
        self.leaf = 0
        self.focus: str | None = None
        self.bookmarks = Bookmarks()
        self.pressed: frozenset[str] = frozenset()
        # With no transitions at all, for pictures of pages at rest.
        self.instant = False
        self.page = visit.page
        self.sheet = Sheet((), None, None, 1)
        self._placing = Placing()
        self._typesetter = typesetter
        self._store = worker.store
        self._picture_size = lru_cache(maxsize=None)(self._measure)
        self.context = self._context()
        self.textures = Textures(worker)
        self.fossil = FossilView(self.textures, self._picture_size)
        self.replay = ReplayView(self.textures)
        self.video = VideoView()
        self._under = Painter(self.textures, typesetter)
        self._stand_in = StandIn(self.textures, typesetter)
        self._attract = AttractView(self.textures, typesetter, self.fossil)
        self._page = PageView(self.textures, typesetter)
        self._over = Painter(self.textures, typesetter)
        self._following = PinsView(self.textures, typesetter)
        self.group = InstructionGroup()
        for part in (
            self.replay,
            self.video,
            self._under,
            self._stand_in,
            self._attract,
            self.fossil,
            self._following,
            self._page,
            self._over,
        ):
            self.group.add(part.group)
        self._laid_out: object = None
        self._composed: Composition | None = None
        self._pins: Pins | None = None
        self._arrived = 0.0
        self._behind: list[Mark] = []
        self._painted: dict[str, object] = {}
        self._ahead = Ahead()
        self._replay_pictures: list[Job] = []
        self._ripples = Ripples()
        self._skeletons = Skeletons(worker.store)
        self._hand_moving = False
        self._brushed_before = 0.0

    def _measure(self, path: Path) -> tuple[int, int]:
        try:
            return self._store.size(path)
        except UnusablePicture as fault:
            log.error("%s %s", path, fault)
            return (1600, 1000)

    def _context(self) -> LayoutContext:
        visit = self.visit
        return LayoutContext(
            *self.size, visit.language, visit.state.access, self._typesetter, self._picture_size
        )

    @property
    def pins(self) -> list[Mark]:
        return self._placing.marks

    @property
    def targets(self) -> list[Target]:
        """All that can be pressed now, topmost first."""
        return [*reversed(self.sheet.targets), *(mark for mark in self.pins if isinstance(mark, Target))]

    @property
    def listed(self) -> list[Target]:
        """One target for each control, in reading order."""
        order = {control.id: index for index, control in enumerate(self.page.controls)}
        ways = min((order[control.id] for control in self.page.ways), default=len(order))
        listed = [target for target in reversed(self.targets) if not target.spare]
        return sorted(listed, key=lambda target: order.get(target.control.id, ways - 0.5))

    def ripple(self, x: float, y: float, now: float) -> None:
        self._ripples.add(x, y, now)

    def animal_at(self, x: float, y: float) -> Control | None:
        camera = self.fossil.camera
        return self._skeletons.animal_at(self.page, camera, x, y) if camera else None

    @property
    def drifting(self) -> bool:
        """Whether something moves that is no change of page, and so need not be waited for."""
        return (self.page.name == PageName.ATTRACT or self._hand_moving) and not self.visit.state.access.still

    @property
    def lamp_in_hand(self) -> bool:
        return self.page.control(Verb.LAMP) is not None

    def moving(self, now: float) -> bool:
        parts = (self._page, self.fossil, self._ripples, self._stand_in, self._attract)
        return any(part.moving(now) for part in parts)

    def at_rest(self, now: float) -> bool:
        return not self.loading and not self.moving(now)

    def settle(self, most_seconds: float = math.inf) -> None:
        """For photographs taken off screen: waits, with the visit's clock stopped, for pictures to load."""
        deadline = time.monotonic() + most_seconds
        self.step(0)
        while not self.at_rest(0) and time.monotonic() < deadline:
            time.sleep(0.002)
            self.step(0)
        self.step(0)

    @property
    def loading(self) -> bool:
        replay = self.replay.on_show and self.replay.loading
        return not self.textures.complete or replay or self.video.loading

    @property
    def preparing(self) -> bool:
        """Whether something is being made ready for the next page. This one does not wait for it."""
        return self.replay.loading or self.textures.awaited

    def look_ahead(self) -> None:
        """Asks for the next page's pictures. This lays that page out, so it is for a calm moment."""
        self._ahead = pictures_ahead(self.context, self.visit, self.fossil.wanted)

    def refresh(self, now: float) -> bool:
        """Catches up with the visit, and tells whether that changed the sheet. From here on touches land
        on the new page, however far its fade is."""
        page = self.visit.page
        if page is self.page and self._laid_out == (page, self.size, self.leaf, self.visit.state.access):
            return False
        self.leaf = self.bookmarks.turn(self.page, page, self.leaf, self.focus)
        laid_out = (page, self.size, self.leaf, self.visit.state.access)
        if laid_out == self._laid_out:
            self._laid_out = laid_out
            self.page = page
            return False
        previous = self.page
        is_new = page.place != previous.place or page.credit != previous.credit or self._laid_out is None
        if is_new:
            self._arrived = now
            self._brushed_before = self.fossil.brushed
            self._ahead = Ahead()
        self.page = page
        self.context = self._context()
        if not (self._composed and self._composed.page is page and self._composed.ctx == self.context):
            self._composed = compose(self.context, page)
        sheet = self._composed.sheet(self.leaf)
        if sheet.leaves > 1 and page.place == previous.place and page.name == PageName.INVESTIGATE:
            sheet = self._turn_to_news(previous, self._composed, sheet)
        foreseen = [mark for mark in self.sheet.soon if isinstance(mark, Photo)]
        self.sheet = sheet
        self.leaf = min(self.leaf, sheet.leaves - 1)
        self._laid_out = (page, self.size, self.leaf, self.visit.state.access)
        pace = 0 if self.instant or self.context.access.still else 1
        self.fossil.pace = pace
        marks = [mark for mark in sheet.marks if not isinstance(mark, Target)]
        if page.name == PageName.IDLE:
            marks = [*self._dimmed_page(previous, self._page.marks), *marks]
        self._page.show(marks, foreseen, now, pace, page.place != previous.place)
        self._attract.show(self.context, page, sheet, is_new)
        self._pins = None
        if page.name != PageName.IDLE:
            self._show_view(previous, now)
        self._painted.clear()
        self._follow()
        return True

    def _dimmed_page(self, previous: Page, marks: list[Mark]) -> list[Mark]:
        """What stays behind the idle warning. Words would only fight with the warning's own."""
        if previous.name != PageName.IDLE:
            behind = [mark for mark in marks if not isinstance(mark, Lettering)]
            self._behind = [*behind, Box(self.context.screen, faded(self.context.colours.ground, 0.84))]
        return self._behind

    def _turn_to_news(self, previous: Page, composed: Composition, sheet: Sheet) -> Sheet:
        """A hint may be on another leaf than its button."""
        hint = self.page.control(Verb.HINT)
        if not (hint and hint.selected and hint != previous.control(Verb.HINT)):
            return sheet
        news = next((text for text in self.page.texts if text not in previous.texts), None)
        if not news:
            return sheet
        for leaf in range(sheet.leaves):
            other = composed.sheet(leaf)
            if any(
                isinstance(mark, Lettering) and plain(mark.paragraph.text) == news for mark in other.marks
            ):
                self.leaf = leaf
                return other
        return sheet

    def _show_view(self, previous: Page, now: float) -> None:
        page = self.page
        window = self.sheet.window
        if page.story != previous.story or (page.name == PageName.ATTRACT and page.step != previous.step):
            self.fossil.hide(forget=True)
        if page.view and window:
            self.fossil.show(page.view, window, now, closeness(page.view, self.context.portrait))
            if page.view.body_fit == "shared" and page.view != previous.view:
                self.fossil.set_mask(self._skeletons.territory(page.view))
        else:
            self.fossil.hide(forget=page.name not in MENUS)
        self._pins = Pins(self.context, page, window.field) if window and window.field else None

    def step(self, now: float, touched: bool = False) -> None:
        self.refresh(now)
        self.textures.receive(just_one=touched)
        progress = self.visit.state.progress
        player = self.visit.state.player
        playback = player if isinstance(player, ReplayState) else None
        self.video.step(player, self.sheet.stage, now)
        if self.video.failed:
            self.visit.give_up_video()
            self.refresh(now)
        elif playback and self.video.shape:
            self.visit.note_video_shape(self.video.shape)
            self.refresh(now)
        deciding = self.visit.state.page == PageName.DECIDE and not self.instant
        soon = leading_replay(progress.story) if progress and deciding else self._ahead.replay
        self.replay.step(playback, self.sheet.stage, self.context.screen, soon)
        self.fossil.opacity = 1
        self.fossil.strength = progress.flesh if progress and progress.tool == "flesh" else 1
        self._attract.step(self.page, now - self._arrived, now, self.visit.unattended)
        under = self._under_the_fossil(playback) if playback and not playback.in_card else []
        self.fossil.step(now)
        self._follow()
        self._want_pictures(under)
        self._stand_in.step(self.context, self._empty_place(under), self._arrived, now, self.fossil.pace)
        if self._changed("under", (under, self.textures.arrivals if under else 0)):
            self._under.paint(under)
        replaying = self.replay.length is not None and not self.replay.failed
        self._page.step(now, playing=self.video.on_show or replaying)
        over = self._highlights(now)
        if self._changed("over", over):
            self._over.paint(over)

    def _want_pictures(self, under: list[Mark]) -> None:
        needed: list[Job] = [*self.fossil.wanted, *self._page.wanted, *self._attract.wanted]
        needed += [mark.job for mark in under if isinstance(mark, Photo)]
        coming: list[Job] = [mark.job for mark in self.sheet.soon if isinstance(mark, Photo)]
        # Until a replay has been read, the last one's pictures stay, since it will share most of them.
        if self.replay.wanted or not self.replay.loading:
            self._replay_pictures = list(self.replay.wanted)
        if self.replay.on_show:
            needed += self.replay.wanted
        coming += self._replay_pictures
        coming += [*self.fossil.kept, *self._attract.kept, *self._ahead.pictures]
        if not (self._replay_pictures or self.replay.loading):
            coming += self._ahead.fine_tiles
        self.textures.want(needed, coming)
        if not self.page.story:
            self.textures.trim()

    def _empty_place(self, under: list[Mark]) -> Rect | None:
        """Where a large picture belongs that has not come."""
        camera = self.fossil.camera
        window = self.sheet.window
        if self._attract.holding:
            return None
        if self._attract.awaited:
            return self._attract.awaited
        if self.video.loading and not self.video.on_show:
            return self.sheet.stage
        for mark in under:
            if isinstance(mark, Photo) and not self.textures.picture(mark.job):
                return mark.rect
        if self.fossil.awaited and self.fossil.opacity and camera and window:
            return camera.rect.within(window.field or window.frame)
        return None

    def _under_the_fossil(self, playback: ReplayState) -> list[Mark]:
        """A replay's end dissolves into the fossil as it was found."""
        stage = self.sheet.stage
        progress = self.visit.state.progress
        marks = list[Mark]()
        assert stage and progress
        if self.replay.failed or self.replay.loading:
            picture = progress.story.hypotheses[playback.hypothesis].picture or progress.story.fossil.picture
            marks += photo(self.context, Figure(picture), stage.width, stage.height).placed(stage.x, stage.y)
        whole = playback.whole_length
        if whole is None:
            self.fossil.opacity = 0
        elif whole and not playback.beat:
            self.fossil.opacity = ease(1 - (whole - playback.position) / DISSOLVE_SECONDS)
            marks.append(Box(stage.inset(-1), faded(self.context.colours.ground, self.fossil.opacity)))
        return marks

    def _changed(self, layer: str, state: object) -> bool:
        changed = self._painted.get(layer, self) != state
        self._painted[layer] = state
        return changed

    def _follow(self) -> None:
        camera = self.fossil.camera
        if self._changed("pins", camera.rect if self._pins and camera else None):
            self._placing = self._pins.place(camera) if self._pins and camera else Placing()
            self._following.show(self._placing)

    def _highlights(self, now: float) -> list[Mark]:
        ctx = self.context
        camera = self.fossil.camera
        state = self.visit.state
        marks = self._ripples.marks(ctx, now)
        self._hand_moving = False
        if self.fossil.view and self.lamp_in_hand and self.sheet.window:
            marks += lamp_mark(ctx, *self.fossil.lamp_at(now))
        covered = self.page.view and self.page.view.effect == "cover" and not state.by_keys
        if camera and covered and self.fossil.brushed == self._brushed_before:
            seconds = (now - self._arrived) * self.fossil.pace
            marks += rubbing_hand(ctx, camera.rect, seconds)
            self._hand_moving = seconds < HAND_SECONDS
        sliders = {str(Verb.FLESH): state.progress.flesh if state.progress else 0}
        if player := state.player:
            sliders[Verb.SCRUB] = min(1, player.position / (player.whole_length or self.video.length or 1))
        # Markers are never sliders, and listing them would cost every frame of a pinch.
        drawn = (*self.sheet.marks, *self.pins) if self.pressed or self.focus else self.sheet.targets
        return marks + control_marks(ctx, drawn, self.pressed, self.focus, sliders)

    def close(self) -> None:
        self.fossil.hide(forget=True)
        self.replay.close()
        self.video.close()
        self._under.paint([])
        self._attract.clear()
        self._page.clear()
        self.textures.want([])
        self.textures.trim()
        self.group.clear()
