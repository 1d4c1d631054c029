"""Geometry alone is quick, so every page is laid out in the conditions that strain it most."""

import ctypes
from dataclasses import replace
from itertools import combinations

import pytest

from kiosk.authoring.proof.checks import clash, missing_texts, small_fossil
from kiosk.exhibit.load import bundled_root, load
from kiosk.exhibit.yamlfile.text import plain
from kiosk.layout.animation.framing import subject_at
from kiosk.layout.camera import Camera
from kiosk.layout.compose import compose
from kiosk.layout.context import LayoutContext
from kiosk.layout.lettering import open_typesetter
from kiosk.layout.markers import Pins
from kiosk.layout.marks import Box, Lettering, Photo, Ring, Stroke, Target
from kiosk.layout.palette import contrast, palette
from kiosk.layout.pictures.tiles import TileStore
from kiosk.visit.blocks import Moments
from kiosk.visit.game_blocks import Pointing, Trial
from kiosk.visit.state import Abilities, Access
from kiosk.visit.tour import tour
from kiosk.visit.visit import Visit

SIZES = [(1920, 1080), (1280, 800), (1280, 720), (800, 480), (3840, 2160), (1080, 1920), (720, 1280)]
BUNDLED = load(bundled_root()).exhibit


@pytest.fixture(scope="module")
def pages(tmp_path_factory):
    try:
        ctypes.CDLL("libpangocairo-1.0.so.0")
    except OSError:
        pytest.skip("Pango is not installed; tests/run installs it")
    typesetter, store = (
        open_typesetter(BUNDLED.settings.theme.fonts),
        TileStore(tmp_path_factory.mktemp("cache")),
    )

    def each(exhibit, size, language="en", access=None, only=""):
        visit = Visit(exhibit, abilities=Abilities(exhibit.settings.languages, speech=True))
        visit.state.language, visit.state.access = language, access or Access()
        ctx = LayoutContext(*size, visit.language, visit.state.access, typesetter, store.size)
        for name in (name for name in tour(visit) if only in name):
            composed = compose(ctx, visit.page)
            yield name, ctx, visit.page, [composed.sheet(leaf) for leaf in range(len(composed.docks))]

    return each


def pins(ctx, page, sheet):
    if not (sheet.window and sheet.window.field):
        return []
    camera = Camera(ctx.picture_size(page.view.picture), sheet.window.frame, sheet.window.turned)
    camera.glide(camera.framing(page.view), 0, 0)
    return Pins(ctx, page, sheet.window.field).place(camera).marks


def assert_whole(name, ctx, page, sheets, reworded=False):
    """Every control can be reached, and every line of every text is somewhere on screen."""
    reached, lines, every = set(), set(), []
    for sheet in sheets:
        marks = [*sheet.marks, *pins(ctx, page, sheet)]
        every += marks
        targets = [mark for mark in marks if isinstance(mark, Target)]
        for mark in marks:
            assert not isinstance(mark, Lettering | Target) or ctx.screen.contains(mark.rect), (name, mark)
        for first, second in combinations(targets, 2):
            assert not clash(first, second), (name, first.control, second.control)
        listed = [target for target in targets if not target.spare]
        assert not ctx.access.low_reach or all(each.rect.y >= ctx.height * 0.6 - 1 for each in listed), name
        reached |= {target.control.id for target in listed}
        lines |= {(mark.paragraph, mark.line) for mark in marks if isinstance(mark, Lettering)}
    assert reworded or not missing_texts(page, every, bool(sheets[0].window)), name
    assert not small_fossil(page, sheets[0].window, ctx), name
    for trial in page.all(Trial):
        question = {plain(passage.text) for passage in trial.body[:1] if trial.answers}
        for sheet in sheets:
            answers = {target.control for target in sheet.targets} & set(trial.answers)
            texts = {plain(mark.paragraph.text) for mark in sheet.marks if isinstance(mark, Lettering)}
            assert not answers or (answers == set(trial.answers) and (reworded or question <= texts)), name
    assert reached >= {control.id for control in page.controls}, name
    assert all(
        (each, line) in lines for each, _ in lines for line in range(len(ctx.typesetter.set(each).lines))
    )


@pytest.mark.parametrize("size", SIZES)
def test_the_bundled_pages_fit_without_paging_or_stretching(pages, size):
    for name, ctx, page, sheets in pages(BUNDLED, size):
        assert len(sheets) == 1, name
        assert_whole(name, ctx, page, sheets)
        for photo in (mark for mark in sheets[0].marks if isinstance(mark, Photo)):
            left, top, right, bottom = photo.job.region
            across, down = (1, 1) if photo.job.globe else ctx.picture_size(photo.job.path)
            shape = (right - left) * across / ((bottom - top) * down)
            assert photo.rect.width == pytest.approx(photo.rect.height * shape, abs=1 + shape), name


@pytest.mark.parametrize("language", BUNDLED.settings.languages)
@pytest.mark.parametrize("size", [(800, 480), (720, 1280)])
def test_large_text_and_low_reach_lose_nothing(pages, size, language):
    for each in pages(BUNDLED, size, language, Access(text_scale=2, low_reach=True)):
        assert_whole(*each)


@pytest.mark.parametrize("size", [(1920, 1080), (800, 480), (720, 1280)])
def test_markers_stand_beside_the_evidence_and_cards_leave_it_clear(pages, size):
    for name, ctx, page, (sheet,) in pages(BUNDLED, size):
        marks = pins(ctx, page, sheet)
        rings = [mark.rect for mark in marks if isinstance(mark, Ring)]
        for marker in (mark.rect for mark in marks if isinstance(mark, Target) and not page.step):
            for ring in rings:
                apart = abs(complex(*marker.centre) - complex(*ring.centre))
                assert apart >= (ring.width + marker.width) / 2, name
        if page.all(Trial) and page.view:
            assert sheet.window.field.contains(rings[0]), name


@pytest.mark.parametrize(
    ("size", "language", "scale"),
    [((800, 480), "es", 2), ((1920, 1080), "ar", 1), ((720, 1280), "zh-Hans", 1.5)],
)
def test_translations_that_are_40_percent_longer_lose_nothing(pages, size, language, scale, monkeypatch):
    def lengthened(ctx, text, *rest, lines=LayoutContext.lines, **named):
        extra = plain(text)[: len(text) * 2 // 5] if len(text) > 3 else ""
        return lines(ctx, f"{text} {extra}".strip(), *rest, **named)

    monkeypatch.setattr(LayoutContext, "lines", lengthened)
    for each in pages(BUNDLED, size, language, Access(text_scale=scale)):
        assert_whole(*each, reworded=True)


@pytest.mark.parametrize(("language", "scale"), [("en", 1), ("es", 2)])
def test_an_upright_replay_holds_its_stage_still_from_caption_to_caption(pages, language, scale):
    every = pages(BUNDLED, (1080, 1920), language, Access(text_scale=scale), only="replay")
    stages = {(page.place, sheets[0].stage) for _, _, page, sheets in every}
    assert len(stages) == len(dict(stages)) == 11


@pytest.mark.parametrize("language", ["en", "ar"])
def test_an_upright_stop_fills_half_the_screen_and_keeps_the_heads_and_the_ring(pages, language):
    stops = 0
    for name, ctx, page, (sheet, *_) in pages(BUNDLED, (1080, 1920), language, only="verdict-clue"):
        for pointing in page.all(Pointing):
            stops += 1
            stage = sheet.stage
            stop = pointing.stop
            left, right = (
                stage.x + stage.width * x / 1600 for x in subject_at(pointing.animation, stop.second)
            )
            ring, lens = (mark.rect for mark in sheet.marks if isinstance(mark, Ring))
            spot = (stage.x + stage.width * stop.at[0] / 100, stage.y + stage.height * stop.at[1] / 100)
            assert stage.height >= 0.48 * ctx.height, name
            assert left >= -1 and right <= ctx.width + 1, name
            assert ring.centre == pytest.approx(spot, abs=2), name
            assert ctx.screen.contains(ring) and ctx.screen.contains(lens), name
    assert stops


@pytest.fixture
def crowded(small_exhibit):
    """As much as the format allows: 24 stories, five hypotheses, nine clues and a thousand-word scene."""
    story = small_exhibit / "content/stories/duel.yaml"
    ideas = "".join(
        f"  h{n}: {{title: Another long idea {n}, text: {'Words of it. ' * 6}}}\n" for n in range(3)
    )
    clues = "".join(
        f"  c{n}: {{title: A clue of some length, text: Seen, at: [{8 + n * 11}, 25]}}\n" for n in range(8)
    )
    text = (
        story.read_text()
        .replace("hypotheses:\n", f"hypotheses:\n{ideas}")
        .replace("clues:\n", f"clues:\n{clues}")
    )
    for number in range(23):
        story.with_name(f"s{number}.yaml").write_text(story.read_text())
    story.write_text(text + f"scenes:\n  long:\n    text: {'Word after word it goes. ' * 200}\n")
    names = ", ".join(f"s{number}" for number in range(23))
    (small_exhibit / "content/exhibit.yaml").write_text(f"format: 1\ntitle: Many\nstories: [duel, {names}]\n")
    return load(small_exhibit).exhibit


@pytest.mark.parametrize("access", [Access(), Access(text_scale=2), Access(low_reach=True)])
@pytest.mark.parametrize("size", [(800, 480), (1080, 1920)])
def test_the_largest_exhibit_is_paged_and_never_clipped(pages, crowded, size, access):
    for name, *rest in pages(crowded, size, access=access):
        if name.startswith("s0-"):
            break
        assert_whole(name, *rest)


def test_a_groups_five_ideas_share_a_small_screen_in_the_largest_text(pages):
    name, story = next(iter(BUNDLED.stories.items()))
    ideas = list(story.hypotheses.values())
    story = replace(story, hypotheses={**story.hypotheses, "fourth": ideas[0], "fifth": ideas[2]})
    exhibit = replace(BUNDLED, stories={name: story})
    shown = pages(exhibit, (800, 480), access=Access(text_scale=2), only="-group")
    assert [len(sheets) for _, _, page, sheets in shown if page.name in ("guess", "decide")] == [1, 1]


def test_right_to_left_mirrors_the_controls_but_not_the_fossil(pages):
    def places(language):
        _, ctx, page, (sheet,) = next(
            each for each in pages(BUNDLED, SIZES[0], language) if "investigate" in each[0]
        )
        marks = [*sheet.marks, *pins(ctx, page, sheet)]
        rings = [mark.rect.centre[0] for mark in marks if isinstance(mark, Ring)]
        home = next(mark.rect for mark in marks if isinstance(mark, Target) and mark.control.id == "home")
        return home, sorted(range(len(rings)), key=rings.__getitem__)

    (home, order), (mirrored_home, mirrored_order) = places("en"), places("ar")
    assert mirrored_home == home.mirrored(1920)
    assert mirrored_order == order


@pytest.mark.parametrize("inverted", [False, True])
def test_every_colour_of_text_has_seven_to_one(inverted):
    colours = palette(BUNDLED.settings.theme.colours, False, inverted)
    for ink in (colours.ink, colours.soft, colours.accent, colours.fits, colours.against):
        assert min(contrast(ink, colours.ground), contrast(ink, colours.panel)) >= 7
    assert contrast(colours.edge, colours.ground) >= 3


@pytest.mark.parametrize("language", ["en", "ar"])
def test_each_leader_of_the_timeline_starts_at_a_dot(pages, language):
    sheet = next(sheets[0] for _, _, page, sheets in pages(BUNDLED, SIZES[0], language) if page.all(Moments))
    dots = [mark.rect.centre for mark in sheet.marks if isinstance(mark, Box)]
    starts = [mark.rect[:2] for mark in sheet.marks if isinstance(mark, Stroke)]
    assert len(starts) == 5
    assert all(any(start == pytest.approx(dot, abs=1) for dot in dots) for start in starts)
