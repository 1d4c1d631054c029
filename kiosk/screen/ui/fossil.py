"""The large picture: its camera, its lamp and whatever is laid over it."""

import math
from collections.abc import Callable
from pathlib import Path

from kivy.graphics import BindTexture, InstructionGroup, RenderContext
from kivy.graphics.texture import Texture
from PIL import Image

from kiosk.layout.camera import Camera
from kiosk.layout.marks import Rect, around
from kiosk.layout.pictures.brush import Brushing
from kiosk.layout.pictures.jobs import TileJob
from kiosk.layout.pictures.pyramid import Cell, Pyramid
from kiosk.layout.pictures.tiles import Source
from kiosk.layout.pictures.tints import hues
from kiosk.layout.sheet import Window
from kiosk.screen.ui.eased import Eased
from kiosk.screen.ui.shaders import compile_effect
from kiosk.screen.ui.textures import Textures
from kiosk.screen.ui.tiled import TiledPicture, cells_seen, tile_jobs
from kiosk.visit.page import Effect, View

_GLIDE_SECONDS = 0.7
_EFFECT_SECONDS = 0.6
# Long enough to see a skeleton take its colour before its body hides it.
_BODY_SECONDS = 2.0
_APPEAR_SECONDS = 0.3
_LAMP_HEIGHT = 0.2
_DRIFT = 0.015
# Where the lamp's button puts it in turn, as shares of the frame.
_LAMP_STOPS = ((0.22, 0.24), (0.78, 0.24), (0.78, 0.76), (0.22, 0.76))


class FossilView:
    """Draws a page's View."""

    def __init__(self, textures: Textures, picture_size: Callable[[Path], tuple[int, int]]) -> None:
        self.group = InstructionGroup()
        self.camera: Camera | None = None
        self.view: View | None = None
        # How much of it the page wants seen, and how much of its effect.
        self.opacity = 1.0
        self.strength = 1.0
        self.pace = 1.0
        self.failed: set[Effect] = set()
        self._picture_size = picture_size
        self._tiles = TiledPicture(textures)
        self._contexts: dict[Effect, RenderContext | None] = {}
        self._context: RenderContext | None = None
        self._brush_binding = BindTexture(index=2)
        self._uniforms: dict[str, object] = {}
        self._window: Window | None = None
        # How far the brush has gone in all, in widths of the picture.
        self.brushed = 0.0
        # The view whose effect is drawn, which lingers while it fades.
        self._effect: View | None = None
        self._brushing: Brushing | None = None
        self._amount = Eased(0)
        self._shown = Eased(0)
        self._lamp = (Eased(0), Eased(0))
        self._lamp_stop = 0
        # The close-up, which lingers while its surroundings brighten again.
        self._close_up: View | None = None
        self._dimmed = Eased(0)
        self._drifting = False
        # The first picture of all has been waited for long enough.
        self._appear_seconds = 0.0
        # Until that has been drawn, decoding its finer tiles would only delay it.
        self._coarse = True
        # The pictures and the cells that will be seen once the camera and the effect have come to rest.
        self._destination: tuple[tuple[Source, ...], list[Cell]] = ((), [])
        self._destination_tiles: list[TileJob] = []
        self._drawable = False

    @property
    def wanted(self) -> list[TileJob]:
        """A gliding camera asks at once for where it will stop, and for nothing that it only passes over."""
        if not (self._window and self._effect and self.view):
            return []
        top = Cell(self._pyramid.top, 0, 0)
        sources = (*view_sources(self._effect), *view_sources(self.view))
        coarsest = [TileJob(source, top) for source in sources]
        return coarsest if self._coarse else coarsest + self._destination_tiles

    @property
    def kept(self) -> list[TileJob]:
        """Tiles that it draws or may have to, but does not wait for."""
        if self._coarse or not (self._window and self.view):
            return []
        plain = TileJob(Source(self.view.picture), Cell(self._pyramid.top, 0, 0))
        return [*self._tiles.in_use, plain]

    @property
    def awaited(self) -> bool:
        """The page has a place for it, and not even its coarsest tile has come."""
        return self._window is not None and not self._drawable

    @property
    def _pyramid(self) -> Pyramid:
        assert self.view
        return Pyramid(*self._picture_size(self.view.picture))

    def moving(self, now: float) -> bool:
        """Apart from the attract page's endless drift."""
        if not self._window or not self.camera:
            return False
        easing = any(eased.moving(now) for eased in (self._amount, self._shown, self._dimmed, *self._lamp))
        sharpening = self._coarse and bool(self._shown.goal)
        return easing or sharpening or (self.camera.moving and not self._drifting)

    def show(self, view: View, window: Window, now: float, closer: float = 1) -> None:
        previous = self.view
        self.view = view
        was_hidden = self._window is None
        self._window = window
        if (
            self.camera is None
            or previous is None
            or previous.picture != view.picture
            or self._drifting
            or self.camera.turned != window.turned
        ):
            self.camera = Camera(self._picture_size(view.picture), window.frame, window.turned)
            self._dimmed = Eased(0)
            self._effect = None
            self._amount = Eased(0)
            was_hidden = True
            previous = None
        self._drifting = False
        aim = (view.look_at, view.zoom, view.radius)
        # Picking up a tool moves the frame a little, which must not undo the visitor's own zoom.
        reframed = self.camera.frame != window.frame and (view.look_at is not None or self.camera.zoom < 1.05)
        self.camera.frame = window.frame
        if previous is None or aim != (previous.look_at, previous.zoom, previous.radius) or reframed:
            seconds = 0 if was_hidden else _GLIDE_SECONDS * self.pace
            self.camera.glide(self.camera.framing(view, closer), now, seconds)
        if was_hidden:
            self._shown = Eased(0)
            self._drawable = False
        if view.effect != "plain" and (
            self._effect is None or (self._effect.effect, self._effect.tints) != (view.effect, view.tints)
        ):
            self._begin_effect(view, window)
        self._effect = self._effect or view
        if view.radius:
            self._close_up = view
        self._dimmed.head_for(1 if view.radius else 0, now, _GLIDE_SECONDS * self.pace)

    @property
    def close_up(self) -> Rect | None:
        """Where the last ring to be framed is now."""
        view = self._close_up
        if not (self.camera and view and view.look_at and view.radius):
            return None
        return around(*self.camera.point(view.look_at), self.camera.length(view.radius))

    def _begin_effect(self, view: View, window: Window) -> None:
        self._effect = view
        self._amount = Eased(1 if view.effect == "cover" else 0)
        self._lamp_stop = 0
        (across, down) = _LAMP_STOPS[0]
        frame = window.frame
        self._lamp = (Eased(frame.x + frame.width * across), Eased(frame.y + frame.height * down))
        if view.effect == "cover":
            self._brushing = Brushing(self._picture_size(view.picture))
            self.set_mask(self._brushing.mask)

    def hide(self, forget: bool) -> None:
        """Unless told to forget, it comes back as it was: a menu does not lose the visitor's zoom."""
        self._window = None
        self._tiles.clear()
        self._use(None)
        if forget:
            self.view = self.camera = self._effect = self._brushing = self._brush_binding.texture = None

    def drift(self, turn: int, share: float, now: float) -> None:
        """The attract page: `share` of the way through a turn, under a wandering lamp."""
        assert self.camera and self._window
        self._drifting = True
        frame = self._window.frame
        # It comes a little nearer, and never so near that any of it is lost.
        whole = self.camera.framing(None)
        shrunk = _DRIFT * (1 - share)
        self.camera.glide(whole.inset(whole.width * shrunk, whole.height * shrunk), now, 0)
        angle = math.tau * (0.55 + share * 0.6 + turn * 0.37)
        x, y = frame.centre
        self._lamp = (
            Eased(x + frame.width * 0.26 * math.cos(angle)),
            Eased(y + frame.height * 0.3 * math.sin(angle)),
        )

    def move_lamp(self, x: float, y: float, now: float, seconds: float = 0) -> None:
        for axis, goal in zip(self._lamp, (x, y), strict=True):
            axis.head_for(goal, now, seconds * self.pace)

    def lamp_at(self, now: float) -> tuple[float, float]:
        return self._lamp[0].at(now), self._lamp[1].at(now)

    def step_lamp(self, now: float) -> None:
        assert self._window
        self._lamp_stop = (self._lamp_stop + 1) % len(_LAMP_STOPS)
        (across, down) = _LAMP_STOPS[self._lamp_stop]
        frame = self._window.frame
        self.move_lamp(frame.x + frame.width * across, frame.y + frame.height * down, now, 1.2)

    def brush(self, start: tuple[float, float], end: tuple[float, float], upwards: bool = False) -> float:
        """Brushes between two points of the screen, and tells what share is now clear. With `upwards`
        the stroke is repeated above itself, so that the lowest quarter is enough to reach."""
        assert self.camera and self._brushing
        for quarter in range(4 if upwards else 1):
            rise = self.camera.rect.height * quarter / 4
            self._brushing.stroke(*(self.camera.share(x, y - rise) for x, y in (start, end)))
        self.brushed += math.dist(start, end) / self.camera.rect.width
        self.set_mask(self._brushing.mask)
        return self._brushing.cleared

    def set_mask(self, mask: Image.Image) -> None:
        """What has been brushed clear of the cover, or what is to be seen of a shared body."""
        texture = self._brush_binding.texture
        if texture is None or texture.size != mask.size:
            self._brush_binding.texture = Texture.create(size=mask.size, colorfmt="rgba")
        pixels = Image.merge("RGBA", [mask] * 4).tobytes()
        self._brush_binding.texture.blit_buffer(pixels, colorfmt="rgba", bufferfmt="ubyte")
        if self._context:
            self._context.ask_update()

    def step(self, now: float) -> None:
        if not (self._window and self.camera and self.view and self._effect):
            return
        self.camera.step(now)
        if self._shown.goal:
            self._coarse = False
        effect = self._effect
        pyramid = self._pyramid
        if effect.effect != self.view.effect:
            self._amount.head_for(0, now, _EFFECT_SECONDS * self.pace)
            if not self._amount.moving(now):
                effect = self._effect = self.view
        usable = self._compiled(effect.effect) and not any(
            self._tiles.lost(pyramid, s) for s in view_sources(effect)
        )
        ready = bool(usable) and all(self._tiles.has(pyramid, source) for source in view_sources(effect))
        # What is buried, or lit on the attract page, must not be glimpsed plain while its layer loads.
        waiting = usable and not ready and not self._shown.goal
        name: Effect = "plain"
        sources: tuple[Source, ...]
        if ready or waiting:
            name = effect.effect
            sources = view_sources(effect)
        else:
            sources = (Source(effect.picture),)
        if ready and effect.effect == self.view.effect != "plain":
            seconds = _BODY_SECONDS if effect.body else _EFFECT_SECONDS
            self._amount.head_for(self.strength, now, seconds * self.pace)
        self._drawable = all(self._tiles.has(pyramid, source) for source in sources)
        if self._drawable:
            self._shown.head_for(1, now, self._appear_seconds * self.pace)
            self._appear_seconds = _APPEAR_SECONDS
        self._use(self._compiled(name))
        clip = self._window.clip
        rect = self.camera.rect
        cells = cells_seen(pyramid, self.camera, clip)
        self._tiles.arrange(pyramid, sources, cells)
        if self.camera.moving:
            cells = cells_seen(pyramid, self.camera.at_goal, clip)
        is_lasting = usable and effect.effect == self.view.effect
        self._aim_for(view_sources(effect) if is_lasting else (Source(effect.picture),), cells)
        spot = self.close_up or rect
        lit, *others = hues(effect.tints or ["#ffffff"])
        nearest_hue = min((math.dist(lit, other) for other in others), default=4)
        lamp_height = 2 * _LAMP_HEIGHT if self._drifting else _LAMP_HEIGHT
        self._set(
            turned=self.camera.turned,
            spot=(*spot.centre, spot.width / 2, self._dimmed.at(now)),
            tint=(*lit, max(0.01, nearest_hue / 2)),
            picture=rect,
            clip=(clip.x, clip.y, clip.right, clip.bottom),
            feather=tuple(max(length, 0.01) for length in self._window.feather),
            shown=self._shown.at(now) * self.opacity,
            amount=self._amount.at(now),
            fleshed=(bool(effect.body), effect.body_fit == "under", effect.body_fit == "shared"),
            lamp=(*self.lamp_at(now), 1 / max(clip.width, clip.height) * 1.25, lamp_height),
        )

    def _aim_for(self, sources: tuple[Source, ...], cells: list[Cell]) -> None:
        if (sources, cells) != self._destination:
            self._destination = (sources, cells)
            pyramid = self._pyramid
            top = Cell(pyramid.top, 0, 0)
            self._destination_tiles = tile_jobs(pyramid, sources, [top, *cells], self._picture_size)

    def hold_strength(self, strength: float) -> None:
        """Under a finger, the effect follows at once."""
        self.strength = strength
        self._amount = Eased(strength)

    def _compiled(self, effect: Effect) -> RenderContext | None:
        if effect not in self._contexts:
            self._contexts[effect] = compile_effect(effect)
            if self._contexts[effect] is None:
                self.failed.add(effect)
        return self._contexts[effect]

    def _use(self, context: RenderContext | None) -> None:
        if context is self._context:
            return
        if self._context:
            self._context.clear()
        self.group.clear()
        self._context = context
        self._uniforms = {}
        if context:
            # A context remembers the textures last bound, which would outlive the story.
            for instruction in (
                self._brush_binding,
                self._tiles.group,
                *(BindTexture(index=i) for i in (3, 2, 1, 0)),
            ):
                context.add(instruction)
            self.group.add(context)

    def _set(self, **uniforms: float | tuple[float, ...]) -> None:
        for name, value in uniforms.items():
            if self._context and self._uniforms.get(name) != value:
                self._uniforms[name] = value
                if isinstance(value, tuple):
                    self._context[name] = [float(number) for number in value]
                else:
                    self._context[name] = float(value)


def view_sources(view: View) -> tuple[Source, ...]:
    if view.layer is None and view.effect == "cover":
        return Source(view.picture), Source(view.picture, glimpses=view.glimpses)
    if view.layer is None:
        return (Source(view.picture),)
    base = Source(view.unlit, view.picture) if view.unlit else Source(view.picture)
    layer = Source(view.layer, view.picture, as_data=view.effect == "light")
    return (base, layer, Source(view.body, view.picture)) if view.body else (base, layer)
