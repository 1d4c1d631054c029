"""In a browser, work survives slips, hand edits, lost answers and a reload."""

import json
import re
import shutil

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from tests.authoring.editor.browsing import (
    SCREEN,
    choose_file,
    choose_folder,
    editing,
    press,
    saved,
    stop_drawing,
    write,
)


def test_undo_and_a_clash_with_a_hand_edit(browser, tmp_path, small_exhibit, story, change):
    change("question:", "# Ask the curator.\nquestion:")
    before = story.read_text()
    with editing(browser, tmp_path, small_exhibit, screen=False) as page:
        press(page, "The duel")
        write(page, "The question", "What happened here?")
        press(page, "The meaning is unchanged")
        expect(page.get_by_role("button", name="Translations: 1 of 1")).to_be_visible()
        press(page, "Clues")
        press(page, "Remove Teeth on ribs")
        expect(page.locator("main")).to_contain_text("Add at least one clue.")
        change("An attack", "A hunt")
        for label in ("Removing Teeth on ribs", "Keeping translations", "The question"):
            page.keyboard.press("Control+z")
            expect(page.get_by_role("status").last).to_contain_text(f"Undone: {label}.")
        assert story.read_text() == before.replace("An attack", "A hunt")

        change("What happened?", "What went on?")
        expect(page.get_by_label("The question", exact=True)).to_have_value("What went on?")
        for theirs, choice, kept in (("Why?", "Keep that", "Why?"), ("How?", "Use mine", "Who won?")):
            # Notepad saves while the page's own save is on its way.
            now = page.get_by_label("The question", exact=True).input_value()
            page.route("**/change/set*", lambda r, _, a=now, b=theirs: (change(a, b), r.continue_()), times=1)
            write(page, "The question", "Who won?")
            expect(page.locator(".clash blockquote")).to_have_text(theirs)
            assert f"question: {theirs}" in story.read_text()
            press(page, choice)
            saved(page)
            expect(page.get_by_label("The question", exact=True)).to_have_value(kept)
            assert f"# Ask the curator.\nquestion: {kept}\n" in story.read_text()


def test_words_that_were_typed_over_or_saved_over_come_back(page, story, change):
    question = page.get_by_label("The question", exact=True)
    older_copy = story.read_text()
    write(page, "The question", "Who won? Nobody saw it.")
    saved(page)
    write(page, "The question", "x")
    page.keyboard.press("Control+z")
    expect(question).to_have_value("Who won? Nobody saw it.")

    story.write_text(older_copy, newline="\r\n")
    press(page, "Put my changes back")
    expect(question).to_have_value("Who won? Nobody saw it.")

    # A colleague saves a mistake while she is typing, and later mends it.
    question.press("End")
    change("verdict:", "verdict: [")
    expect(page.locator("main")).to_contain_text("This file cannot be read.")
    page.keyboard.insert_text(" Look.")
    expect(page.locator("header .status")).to_have_text("Not saved")
    change("verdict: [", "verdict:")
    saved(page)
    assert "Who won? Nobody saw it. Look." in story.read_text()

    press(page, "Earlier")
    press(page, "Put back What happened?")
    expect(question).to_have_value("What happened?")


def test_a_double_click_or_a_lost_answer_changes_things_once(page, story):
    titles = page.locator(".entry-name .name")
    press(page, "Hypotheses")
    write(page, "Name a new hypothesis", "A fall")
    page.route("**/change/add*", lambda route: (route.fetch(), route.abort()), times=1)
    page.get_by_role("button", name="Add hypothesis").dblclick()
    expect(titles).to_have_text(["An attack", "A flood", "A fall"])

    page.get_by_role("button", name="Remove An attack").click()
    expect(titles).to_have_text(["A flood", "A fall"])
    # The second click of a double click, now over the next entry's button.
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    write(page, "Title", "A long fall")
    saved(page)
    page.locator(".toast").get_by_role("button", name="Undo").click()
    expect(titles).to_have_text(["An attack", "A flood", "A long fall"])

    press(page, "Remove A flood")
    page.reload()
    press(page, "History")
    press(page, "Put back A flood")
    expect(titles).to_have_text(["An attack", "A flood", "A long fall"])
    assert "against: [flood]" in story.read_text()


def test_a_new_photograph_leaves_work_that_outlasts_a_reload(browser, tmp_path, small_exhibit, story, change):
    Image.effect_mandelbrot((1200, 900), (-2, -1, 1, 1), 30).save(photograph := tmp_path / "new.jpg")
    (stick := tmp_path / "stick").mkdir()
    with editing(browser, tmp_path, small_exhibit) as page:
        page.set_viewport_size({"width": 1366, "height": 650})
        press(page, "The duel")
        press(page, "Photograph")
        choose_file(page, "Replace the photograph", photograph)
        expect(page.get_by_label("Description", exact=True)).to_be_focused()
        page.keyboard.insert_text("A spiral.")
        write(page, "Credit", "Us")
        saved(page)
        stop_drawing(page)
        page.reload()
        press(page, "Drag its ring onto the evidence.")
        ring = page.get_by_role("button", name="Ring of Teeth on ribs, not placed yet")
        expect(ring).to_be_focused()
        # The picture takes its shape once it has loaded.
        expect(page.locator(".picture")).to_have_attribute("style", re.compile("--shape: 1.33"))
        ring.hover()
        box = page.locator(".picture").bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + box["width"] * 0.7, box["y"] + box["height"] * 0.6, steps=3)
        page.mouse.up()
        page.unroute(SCREEN)
        press(page, "It is true")
        # The picture must not shift under a curator's pointer when the first screen arrives.
        expect(page.get_by_role("button", name="Play in a window")).to_be_visible()
        assert page.locator(".picture").bounding_box() == box
        page.get_by_role("navigation").get_by_role("button", name="Sources").click()
        write(page, "Sources, number 1", "One")
        page.keyboard.press("Enter")
        page.keyboard.insert_text("Two")
        saved(page)
        expect(page.locator(".to-do h2")).to_have_text("1 suggestion outside this story")
        written = yaml.safe_load(story.read_text())
        assert written["sources"] == ["One", "Two"]
        assert written["clues"]["bite"]["at"] == pytest.approx([70, 60], abs=1)
        assert not {"radius", "recheck"} & written["clues"]["bite"].keys()

        press(page, "Publish…")
        press(page, "Hold back Spanish")
        expect(page.locator(".changes")).to_contain_text("The duel")
        change("The *duel*", "The fight")
        expect(page.locator(".changes")).to_contain_text("The fight")
        press(page, "Choose a folder")
        expect(page.get_by_label("Folder", exact=True)).to_be_editable()
        write(page, "Folder", str(stick / "mistyped"))
        press(page, "Publish here")
        expect(page.get_by_role("dialog")).to_contain_text("There is no folder")
        expect(page.get_by_role("button", name="Publish here")).to_be_focused()
        write(page, "Folder", str(stick))
        press(page, "Publish here")
        press(page, "Done")
        expect(page.get_by_role("button", name="Publish…")).to_be_focused()
        assert len(list(stick.glob("*.zip"))) == 1

        press(page, "All stories")
        press(page, "Visitor report")
        for name, day, total in (("Hall", "2026-03-02", "1,111"), ("Foyer", "2026-04-02", "2,222")):
            report = {"format": 1, "counters": [[name, day, "visits", "", "", 1111]]}
            (tmp_path / "report.json").write_text(json.dumps(report))
            choose_file(page, "report.json here", tmp_path / "report.json")
            expect(page.locator("iframe")).to_have_attribute("srcdoc", re.compile(total))
        page.get_by_label("To", exact=True).fill("2026-03-31")
        expect(page.locator("iframe")).not_to_have_attribute("srcdoc", re.compile("2,222"))

        change("verdict:", "chapters:\n  more: {title: Why, hypotheses: {mud: {title: Mud}}}\nverdict:")
        other = shutil.copytree(small_exhibit, tmp_path / "other", ignore=shutil.ignore_patterns(".*"))
        press(page, "Another exhibit")
        press(page, "Open an")
        choose_folder(page, other, "Open this exhibit")
        press(page, "Visitor report")
        expect(page.locator("iframe")).to_have_count(0)
        press(page, "Stories")
        press(page, "The fight")
        for name in ("More to explore", "Why", "Mud"):
            page.get_by_role("button", name=re.compile(f"^{name}")).first.click()
        mud = page.locator(".entry .entry.open")
        expect(mud).not_to_contain_text("Replay")
        with page.expect_file_chooser() as chooser:
            mud.get_by_label("Picture", exact=True).click()
        chooser.value.set_files(photograph)
        expect(mud.locator(".file button", has_text="Replace")).to_be_focused()
