"""What lies behind the attract page's words: the living animals, the earth that buries them, or bare rock."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from kiosk.layout.camera import Camera, ease
from kiosk.layout.context import LayoutContext
from kiosk.layout.figures import photo
from kiosk.layout.marks import Box, Mark, Photo, Rect, Shade
from kiosk.layout.palette import ROCK, mix
from kiosk.layout.pictures.jobs import CropJob, EarthJob, Job
from kiosk.layout.pictures.pyramid import WHOLE
from kiosk.layout.poses import Placement, onto
from kiosk.layout.sheet import Window
from kiosk.visit.blocks import Backdrop, Figure
from kiosk.visit.visit import ALIVE_SECONDS, BURIAL_SECONDS

# The part of the page that darkens the picture behind its words.
SHADE = "shade"
# The earth lies still for this long before the fossil shows through it.
_SETTLED_SECONDS = 0.4
_STILL_SIDE = 1000
_LARGEST = 1920
# The bank of earth is this much taller than the screen, so that its ragged top rises out of sight.
_BANK = 1.25
_BLUR = 60
# Above a fossil, this share of the living animals' picture sinks into the ground.
_SUNK = 0.22
_DIMMED = (0.34, 0.34, 0.34, 1)
# Each bed's share of the height, and of the rock's colour.
_BEDS = ((0.2, 0.5), (0.09, 0.38), (0.27, 0.46), (0.06, 0.3), (0.16, 0.4), (0.22, 0.33))


def bare_rock(ctx: LayoutContext, rect: Rect) -> list[Mark]:
    """Beds of rock, which stand in for a picture that is slow to come."""
    beds: list[Mark] = []
    top = rect.y
    for share, strength in _BEDS:
        bed = Rect(rect.x, top, rect.width, rect.height * share + 1).moved(0, 0)
        beds.append(Box(bed, mix(ctx.colours.ground, ROCK, strength)))
        top += rect.height * share
    return beds


class Tableau(NamedTuple):
    """Marks, and where each part of them is carried to."""

    marks: tuple[Mark, ...] = ()
    places: tuple[tuple[str, Placement], ...] = ()

    @property
    def jobs(self) -> list[Job]:
        return [mark.job for mark in self.marks if isinstance(mark, Photo)]


def fossil_still(picture: Path, camera: Camera) -> Tableau:
    """A small copy of the fossil, enlarged to lie exactly where the camera shows it."""
    across, down = camera.picture[::-1] if camera.turned else camera.picture
    scale = min(1, _STILL_SIDE / max(across, down))
    size = (max(1, round(across * scale)), max(1, round(down * scale)))
    still = Photo(Rect(0, 0, *size), CropJob(picture, WHOLE, size), part="fossil")
    return Tableau((still,), (("fossil", onto(still.rect, camera.rect, camera.turned)),))


class Burial:
    """Made once for a turn of the attract page. Its pictures are enlarged by the graphics card."""

    def __init__(self, ctx: LayoutContext, backdrop: Backdrop, stage: Rect, window: Window | None) -> None:
        """With a `window`, the fossil lies there beneath the living animals."""
        self.stage = stage
        self._ctx = ctx
        self._marks: list[Mark] = []
        self._places: dict[str, Placement] = {}
        # The living animals come first.
        self.wanted: list[Job] = []
        self._add(backdrop.figure, stage, "animals")
        if window:
            depth = round(stage.height * _SUNK)
            foot = Rect(stage.x, stage.bottom - depth, stage.width, depth + 1)
            self._marks.append(Shade(foot, ctx.colours.ground))
            self._add(backdrop.fossil, window.frame, "fossil")
        elif not stage.contains(ctx.screen):
            self._add_blur(backdrop.figure)

        scale = 0.6 * min(1, _LARGEST / max(ctx.width, ctx.height))
        size = (round(ctx.width * scale), round(ctx.height * scale * _BANK))
        self._earth = None
        if backdrop.earth:
            self._earth = Photo(Rect(0, 0, *size), EarthJob(backdrop.earth, size), part="earth")
            self.wanted.append(self._earth.job)

    def _photo(self, figure: Figure, width: float, height: float, part: str) -> Photo:
        marks = photo(self._ctx, figure, width, height).placed(part=part)
        picture = next(mark for mark in marks if isinstance(mark, Photo))
        self.wanted.append(picture.job)
        return picture

    def _add(self, figure: Figure, place: Rect, part: str) -> None:
        scale = min(1, _LARGEST / max(place.width, place.height))
        picture = self._photo(figure, place.width * scale, place.height * scale, part)
        self._marks.append(picture)
        self._places[part] = onto(picture.rect, place)

    def _add_blur(self, figure: Figure) -> None:
        """A few of the picture's pixels, enlarged, fill whatever of the screen it does not."""
        ctx = self._ctx
        blur = self._photo(figure, ctx.width / ctx.px(_BLUR), ctx.height / ctx.px(_BLUR), "blur")
        self._marks.insert(0, replace(blur, colour=_DIMMED))
        self._places["blur"] = onto(blur.rect, ctx.screen.inset(-ctx.width * 0.05))

    def at(self, seconds: float, moving: bool) -> Tableau:
        """`seconds` into the turn. Without movement it rests on the animals."""
        screen = self._ctx.screen
        marks = list(self._marks)
        places = dict(self._places)
        risen = ease((seconds - ALIVE_SECONDS) / (BURIAL_SECONDS - _SETTLED_SECONDS))
        if self._earth and moving and risen:
            height = screen.height * _BANK
            bank = Rect(0, screen.bottom - height * risen, screen.width, height)
            places["earth"] = onto(self._earth.rect, bank)
            marks.append(self._earth)
        return Tableau(tuple(marks), tuple(places.items()))
