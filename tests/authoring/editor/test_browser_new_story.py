"""In a browser, a curator takes one photograph all the way to a running kiosk."""

import json
import shutil
import subprocess
import time

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from kiosk.exhibit.load import load
from kiosk.visit.tour import tour
from kiosk.visit.visit import Visit
from tests.authoring.editor.browsing import (
    KIOSK,
    PATIENCE,
    SCREEN,
    add,
    choose_file,
    choose_folder,
    drag,
    drag_ring,
    drop,
    editing,
    fill,
    go_to,
    on_screen,
    part,
    press,
    saved,
    stop_drawing,
    write,
)
from tests.films import VTT, write_film


def paint_an_animal(page, story):
    def saved_paint():
        expect(page.locator("dialog")).to_have_count(0)
        skeleton = yaml.safe_load(story.read_text())["fossil"]["who"]["skeletons"]["big-fish"]
        paint = Image.open(story.parents[2] / "media" / skeleton["paint"]).getchannel("A")
        places = [(int(across * paint.width), paint.height // 2) for across in (0.25, 0.4, 0.75)]
        return [round(paint.getpixel(place) / 255, 1) for place in places]

    canvas = page.get_by_role("application")
    page.route("**/painting/try?*", lambda route: route.fulfill(json={"layer": ""}))
    press(page, "Paint the animals")
    write(page, "Name of animal 1", "Big fish")
    drag(canvas, (0.1, 0.2), (0.5, 0.2), (0.5, 0.8), (0.1, 0.8))
    drag(canvas, (0.6, 0.2), (0.9, 0.2), (0.9, 0.8), (0.6, 0.8))
    page.keyboard.press("Control+z")
    press(page, "Done")
    assert saved_paint() == [0.5, 0.5, 0]

    press(page, "Correct the painting")
    press(page, "Eraser")
    drag(canvas, (0.25, 0.4), (0.25, 0.6))
    press(page, "Touch up")
    drag(canvas, (0.75, 0.5))
    page.keyboard.press("Escape")
    assert saved_paint() == [0, 0.5, 1]


def add_hypothesis(page, title, picture):
    add(page, "hypothesis", title)
    press(page, "Pick a ready-made picture")
    page.get_by_role("dialog").get_by_role("button", name=picture).click()
    expect(page.get_by_label("Credit", exact=True)).to_have_value("Imagined scene")
    expect(page.get_by_role("button", name="Pick a ready-made picture")).to_be_focused()


def add_replay(page):
    page.get_by_text("More options").click()
    press(page, "Add: Replay")
    return part(page, "Replay")


def add_to_replay(replay, noun, text):
    fill(replay, {f"Text of a new {noun}": text})
    replay.page.keyboard.press("Enter")
    expect(replay.get_by_label("Text", exact=True)).to_have_value(text)


def give_three_hypotheses(page, photograph, film):
    add_hypothesis(page, "Washed in", "Flood")
    replay = add_replay(page)
    add_to_replay(replay, "picture", "The water rises.")
    drop(replay, "Picture", photograph)
    fill(replay, {"Description": "Water.", "Credit": "Our artist"})
    add_to_replay(replay, "picture", "The water falls.")
    expect(replay.get_by_label("Credit", exact=True)).to_have_value("Our artist")
    drop(replay, "Picture", photograph)
    fill(replay, {"Description": "Mud."})

    add_hypothesis(page, "A meal", "A meal")
    replay = add_replay(page)
    drop(replay, "Video", film)
    fill(replay, {"Description": "Four colours.", "Credit": "Our artist"})
    add_to_replay(replay, "caption", "It swallows.")
    expect(replay.get_by_label("Second at which it appears")).to_have_value("0")

    add_hypothesis(page, "A fight", "A fight")


def give_three_clues(page):
    for title, across, hypothesis, answer in (
        ("Inside the ribs", 0.7, "A meal", "Fits"),
        ("Still joined", 0.45, "Washed in", "Against"),
        ("No wounds", 0.2, "A fight", "Against"),
    ):
        add(page, "clue", title)
        write(page, "What can be seen", "Little bones.")
        drag_ring(page.get_by_role("button", name=f"Ring of {title}"), page.locator(".picture"), across, 0.6)
        page.keyboard.press("+")
        page.get_by_label("Hypothesis that it tests").select_option(label=hypothesis)
        write(page, "Question about it", f"Would {hypothesis.lower()} do this?")
        page.get_by_role("radiogroup").get_by_label(answer).click()
    press(page, "Remove Inside the ribs")
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(page.locator(".entry-name .name")).to_have_text(["Inside the ribs", "Still joined", "No wounds"])


def place_a_stop(page):
    press(page, "Place the clues’ stops")
    page.get_by_label("Moment").fill("2.5")
    picture = page.locator("dialog .picture")
    expect(picture).to_have_attribute("style", "--shape: 1")
    drag_ring(page.locator("dialog .ring"), picture, 0.25, 0.25)
    page.get_by_label("Side for the close-up").select_option("left")
    press(page, "Done")


PASTE_TEXT = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
}"""


def give_a_place(page, story):
    def place():
        saved(page)
        return load(story.parents[2]).exhibit.stories[story.stem].chapters["the-dig"].map.globe

    press(page, "Add: Map")
    fill(part(page, "Map"), {"Text": "It lay here."})
    press(page, "Touch the globe")
    latitude = page.get_by_label("Latitude", exact=True)
    for pasted in ("41.6, −120.8", "41,6 -120,8", "41°36′N 120°48′W", "W 120.8 N 41.6", "(41.6,-120.8)"):
        latitude.evaluate(PASTE_TEXT, pasted)
        assert place() == (41.6, -120.8), pasted

    write(page, "Latitude", "120")
    expect(page.locator(".place")).to_contain_text("Are the latitude and the longitude swapped?")
    write(page, "Latitude", "0; 170 E")
    page.keyboard.press("Tab")
    assert place() == (0, 170)

    # Halfway to the rim is 30 degrees, here across the date line.
    globe = page.get_by_role("img", name="Globe")
    side = globe.bounding_box()["width"]
    globe.click(position={"x": side * 0.75, "y": side / 2})
    assert place() == pytest.approx((0, -160), abs=1)
    drag(globe, (0.5, 0.5), (0.5, 0.75))
    assert place() == pytest.approx((0, -160), abs=1)
    globe.click()
    assert place() == pytest.approx((28.6, 170), abs=1)


def add_a_video_card(page, film, captions):
    cards = part(page, "Cards")
    write(page, "Name a new card", "In the lab")
    page.keyboard.press("Enter")
    drop(cards, "Video", film)
    drop(cards, "Captions for the video", captions)
    fill(cards, {"Description": "A bench.", "Credit": "Our museum", "Text": "Meet the team."})


def print_for_teachers(page):
    paper = page.frame_locator("iframe.paper")
    press(page, "For teachers")
    expect(paper.locator(".page").first).to_contain_text("No wounds")
    press(page, "Large-print booklet")
    expect(paper.locator("h2.story")).to_have_text("The last meal")
    press(page, "Close")


def visited(display, tmp_path, *controls):
    """The texts on a running kiosk, after real clicks on these."""
    (trace := tmp_path / "trace.jsonl").touch()

    def shown(condition):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            if (lines := trace.read_text().split("\n")[:-1]) and condition(line := json.loads(lines[-1])):
                return line
            time.sleep(0.05)
        raise AssertionError(f"the kiosk stayed at {trace.read_text()[-600:]}")

    command = [*KIOSK, "--trace", trace, "--state", tmp_path / "state"]
    with subprocess.Popen(command, env=display) as running:
        try:
            for control in controls:
                line = shown(lambda line, wanted=control: any(c["id"] == wanted for c in line["controls"]))
                x, y, width, height = next(c["rect"] for c in line["controls"] if c["id"] == control)
                click = ["mousemove", x + width // 2, y + height // 2, "click", 1]
                subprocess.run(["xdotool", *map(str, click)], env=display, check=True)
                line = shown(lambda now, page=line["page"]: now["page"] != page)
            return line["texts"]
        finally:
            running.terminate()


def test_a_story_goes_from_a_photograph_to_a_running_kiosk(browser, tmp_path, kiosk, display):
    photograph = tmp_path / "IMG 1.JPG"
    Image.effect_mandelbrot((1280, 800), (-2, -1, 1, 1), 30).save(photograph)
    film = tmp_path / "film.mp4"
    write_film(film, size=(96, 96))
    captions = tmp_path / "film.vtt"
    captions.write_text(VTT)
    stick = tmp_path / "stick"
    stick.mkdir()
    story = tmp_path / "sea-gallery/content/stories/the-last-meal.yaml"
    with editing(browser, tmp_path) as page:
        press(page, "Start an empty exhibit")
        page.keyboard.insert_text("Sea gallery")
        press(page, "Choose another place")
        choose_folder(page, tmp_path, "Keep it here")
        page.get_by_role("button", name="Start", exact=True).click()
        choose_file(page, "Start a story from a photograph", photograph)
        write(page, "What is the story called?", "The last meal")
        page.keyboard.press("Enter")
        expect(page.get_by_label("The question", exact=True)).to_be_focused()
        page.keyboard.insert_text("Who ate <b>whom</b>?")
        on_screen(page, "Who ate <b>whom</b>?")
        stop_drawing(page)
        press(page, "Publish…")
        page.get_by_role("dialog").get_by_role("button", name="Describe the picture").click()
        page.keyboard.insert_text("A fish inside a fish.")
        write(page, "Credit", "Our museum")

        paint_an_animal(page, story)
        press(page, "Add: The real fossil")
        specimen = part(page, "The real fossil")
        drop(specimen, "Picture", photograph)
        fill(specimen, {"Description": "A slab.", "Credit": "Our museum"})
        fill(specimen, {"Length in metres": "0.45", "Where to see it": "In case 4"})
        press(page, "Add a scene")
        expect(page.get_by_label("Text", exact=True)).to_be_focused()
        page.keyboard.insert_text("Two fish.")

        press(page, "Next: Hypotheses")
        give_three_hypotheses(page, photograph, film)
        press(page, "Next: Clues")
        give_three_clues(page)
        press(page, "Next: Evidence grid")
        page.get_by_role("radiogroup", name="ribs and Washed in").get_by_label("Against").click()
        press(page, "Next: Verdict")
        page.get_by_label("Leading hypothesis").select_option(label="A meal")
        page.get_by_label("How sure scientists are").select_option(label="Likely")
        write(page, "What scientists think", "It was probably eaten.")
        place_a_stop(page)
        press(page, "Next: More to explore")
        add(page, "chapter", "The dig")
        give_a_place(page, story)
        add_a_video_card(page, film, captions)
        print_for_teachers(page)

        go_to(page, "Translations")
        press(page, "Add another")
        page.get_by_label("Language to add").select_option(label="Spanish")
        press(page, "Add language")
        press(page, "Stories")
        press(page, "The last meal")
        go_to(page, "Translations")
        page.unroute(SCREEN)
        write(page, "Spanish for: The last meal", "La última comida")
        on_screen(page, "La última comida")
        press(page, "Publish…")
        press(page, "Hold back Spanish")
        expect(page.locator(".changes")).to_contain_text("The last meal")
        press(page, "Choose a folder")
        choose_folder(page, stick, "Publish here")
        expect(page.get_by_role("dialog")).to_contain_text("Published as sea-gallery-")

    assert yaml.safe_load(story.read_text())["clues"]["inside-the-ribs"] == {
        "title": "Inside the ribs",
        "text": "Little bones.",
        "at": pytest.approx([70, 60], abs=1),
        "radius": 5.5,
        "fits": ["a-meal"],
        "against": ["washed-in"],
        "tests": "a-meal",
        "ask": "Would a meal do this?",
        "stop": {"second": 2.5, "at": pytest.approx([25, 25], abs=1), "panel": "left"},
    }
    (pack,) = stick.iterdir()
    assert kiosk("install", pack)[0] == 0
    assert "The last meal" in visited(display, tmp_path, "start")

    shutil.unpack_archive(pack, tmp_path / "unpacked")
    visit = Visit(load(tmp_path / "unpacked").exhibit)
    texts = {text for _ in tour(visit) for text in visit.page.texts}
    wanted = {"Big fish", "The water falls.", "It swallows.", "Would a fight do this?", "In case 4"}
    assert wanted | {"45 centimetres", "It lay here.", "Meet the team."} <= texts
