"""The attract page, the scene and the guess, as they are drawn."""

import pytest
from PIL import Image, ImageChops, ImageStat

from kiosk.layout.marks import Lettering, Photo, around
from kiosk.layout.pictures.jobs import WholeJob


def change(before, after, rect):
    box = (rect.x, rect.y, rect.right, rect.bottom)
    return sum(ImageStat.Stat(ImageChops.difference(before, after).crop(box)).mean[:3]) / 3


def test_a_touched_skeleton_gets_its_own_body_and_the_other_stays_bones(kiosk):
    visitor = kiosk().reach("scene")
    camera = visitor.screen.fossil.camera
    mammal = around(*camera.point((38, 56)), 8)
    dinosaur = around(*camera.point((72, 50)), 8)
    assert "Repenomamus" not in visitor.shown["texts"]
    bones = visitor.photograph()
    mammal_alive = visitor.tap("animal:mammal").photograph()
    # The dinosaur's bones are only dimmed.
    assert change(bones.point(lambda level: level * 0.64), mammal_alive, dinosaur) < 6
    assert {"Repenomamus", "Coloured illustration"} <= set(visitor.shown["texts"])
    dinosaur_alive = visitor.tap("animal:dinosaur").photograph()
    assert change(mammal_alive, dinosaur_alive, mammal) > 15
    assert change(mammal_alive, dinosaur_alive, dinosaur) > 15


def test_a_guess_plays_in_its_card_and_only_one_replay_is_held(kiosk):
    visitor = kiosk().reach("guess")
    assert "replay:attack" not in visitor.ids
    visitor.tap("hypothesis:washed", "hypothesis:attack")
    stage = visitor.screen.sheet.stage
    card = next(target.rect for target in visitor.screen.targets if target.control.id == "hypothesis:attack")
    early = visitor.photograph()
    visitor.wait(3, every=0.5)
    assert visitor.shown["page"] == "guess" and card.contains(stage)
    assert change(early, visitor.photograph(), stage) > 3
    held = {job for job in visitor.screen.textures._pictures if isinstance(job, WholeJob)}
    assert held == set(visitor.screen.replay.wanted)

    visitor.wait(15, every=0.5)
    visitor.settle()
    assert "The mammal was hunting the dinosaur." in visitor.shown["texts"]
    assert not visitor.screen.replay.on_show
    held = {job for job in visitor.screen.textures._pictures if isinstance(job, WholeJob)}
    assert held <= set(visitor.screen.replay.wanted)
    photos = [mark for mark in visitor.screen.sheet.marks if isinstance(mark, Photo)]
    assert [photo.job.path.name for photo in photos if photo.rect.overlaps(stage)] == ["attack.webp"]


@pytest.mark.parametrize("size", [(800, 480), (540, 960)])
def test_a_photograph_on_white_is_whole_white_and_clear_of_the_question(kiosk, small_exhibit, size):
    for picture in (small_exhibit / "media").glob("fossil.*"):
        Image.new("RGB", (900, 600), "white").save(picture)
    visitor = kiosk(small_exhibit, size)
    visitor.wait(5)
    shown = visitor.camera
    screen = visitor.screen
    headings = [mark for mark in screen.sheet.marks if isinstance(mark, Lettering)]
    assert screen.context.screen.contains(shown)
    assert not any(mark.rect.overlaps(shown) for mark in headings if mark.paragraph.face == "heading")
    for x in (shown.x + 4, shown.right - 4):
        assert min(visitor.photograph().getpixel((x, shown.bottom - 4))[:3]) > 250
