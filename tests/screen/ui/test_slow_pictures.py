"""What a visitor sees while pictures are slow to come. They are held back, so speed plays no part."""

import time

import pytest
from PIL import ImageStat

from kiosk.layout.marks import Photo, around
from kiosk.layout.pictures.worker import PictureWorker
from kiosk.visit.visit import ATTRACT_TURN_SECONDS

SIZE = (480, 270)
# The ground is 17 and a card about 30.
DARK = 40


@pytest.fixture
def hold_pictures(monkeypatch):
    """Once this is called, no picture reaches the screen until `monkeypatch.undo()`."""
    return lambda: monkeypatch.setattr(PictureWorker, "collect", lambda worker: iter(()))


def brightness(frame, rect):
    middle = around(*rect.centre, min(rect.width, rect.height) / 4)
    part = frame.crop((middle.x, middle.y, middle.right, middle.bottom))
    return ImageStat.Stat(part.convert("L")).mean[0]


def picture_places(screen):
    places = [mark.rect for mark in screen.sheet.marks if isinstance(mark, Photo)]
    if screen.sheet.stage:
        places.append(screen.sheet.stage)
    elif screen.sheet.window:
        places.append(screen.fossil.camera.rect.within(screen.sheet.window.frame))
    return places


def await_pictures(visitor):
    deadline = time.monotonic() + 60
    while visitor.screen.preparing:
        assert time.monotonic() < deadline
        time.sleep(0.004)
        visitor.step(0)


def test_no_page_of_the_main_path_has_a_hole_where_a_picture_has_not_come(kiosk, hold_pictures):
    visitor = kiosk(size=SIZE)
    hold_pictures()
    screen = visitor.screen
    pages = set()
    while screen.page.step != "reply":
        ideas = [name for name in visitor.ids if name.startswith("hypothesis:")]
        unchosen = [name for name in ideas[:1] if not screen.page.control(name).selected]
        ways = [*unchosen, "start", "story:fighting-dinosaurs", "no-problem", "next"]
        way = next(name for name in ways if name in visitor.ids and not screen.page.control(name).selected)
        close_ups = [mark.rect for mark in screen.sheet.marks if isinstance(mark, Photo)]
        is_halted = screen.page.name == "verdict" and screen.sheet.stage
        visitor.touch(*visitor.centre(way))
        # A slow device shows a page's first frame for long enough to be seen.
        for place in close_ups if is_halted else ():
            assert brightness(visitor.photograph(), place) > DARK
        visitor.wait(0.6, every=0.15)
        frame = visitor.photograph()
        for place in picture_places(screen):
            assert brightness(frame, place) > DARK, f"{screen.page.name} {screen.page.step}"
            pages.add(screen.page.name)
    assert pages == {"choose", "uncover", "scene", "guess", "investigate", "decide", "verdict"}


def test_the_attract_page_keeps_each_picture_until_the_next_has_come(kiosk, hold_pictures, monkeypatch):
    visitor = kiosk(size=SIZE)
    middle = visitor.screen.sheet.window.frame

    def watch(seconds):
        for _ in range(round(seconds * 10)):
            visitor.step(0.1)
            assert brightness(visitor.photograph(), middle) > DARK

    for showing_fossil in (True, False):
        assert bool(visitor.screen.page.view) == showing_fossil
        # Neither the next turn's pictures nor any other are asked for ahead.
        monkeypatch.setattr(visitor.screen, "look_ahead", lambda: None)
        visitor.wait(ATTRACT_TURN_SECONDS - 4, every=1)
        await_pictures(visitor)
        hold_pictures()
        while bool(visitor.screen.page.view) == showing_fossil:
            watch(0.1)
        watch(1)
        assert visitor.screen.loading
        monkeypatch.undo()
        await_pictures(visitor)
        watch(1)


def test_a_gliding_camera_asks_at_once_for_all_that_it_will_wait_for(kiosk):
    visitor = kiosk(size=(1280, 720)).tap("start", "story:fighting-dinosaurs").reach("investigate")
    for _ in ("to the close-up", "and out again"):
        visitor.step(0.5)
        visitor.touch(*visitor.centre("next"))
        await_pictures(visitor)
        assert visitor.screen.fossil.camera.moving
        while not visitor.screen.at_rest(visitor.now):
            visitor.step(0.05)
            assert not visitor.screen.loading


def test_a_guess_finds_ready_the_pictures_that_its_replay_shares_with_the_first(kiosk, hold_pictures):
    visitor = kiosk(size=SIZE).tap("start", "story:fighting-dinosaurs").reach("guess")
    screen = visitor.screen
    visitor.wait(1.5)
    await_pictures(visitor)
    hold_pictures()
    visitor.touch(*visitor.centre("hypothesis:carcass"))
    deadline = time.monotonic() + 60
    while not screen.replay.wanted:
        assert time.monotonic() < deadline
        time.sleep(0.004)
        visitor.step(0)
    assert screen.replay.on_show
    assert all(screen.textures.picture(job) for job in screen.replay.wanted)
