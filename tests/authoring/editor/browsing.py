"""`kiosk edit` in Chromium, worked by mouse and keyboard alone."""

import re
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect

KIOSK = [sys.executable, "-m", "kiosk"]
PATIENCE = 90
SCREEN = "**/screen?*"
expect.set_options(timeout=PATIENCE * 1000)


def stop_drawing(page):
    """Drawing the kiosk's screen after every change takes most of the time."""
    page.route(SCREEN, lambda route: route.fulfill(json={"fault": "Not drawn."}))


@contextmanager
def editing(browser, tmp_path, *exhibit, screen=True):
    command = [*KIOSK, "edit", *exhibit, "--no-browser", "--state", tmp_path / "state"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
        browser.new_context(viewport={"width": 1366, "height": 768}) as context,
    ):
        try:
            address = server.stdout.readline().split()[-1]
            faults = []
            page = context.new_page()
            context.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", lambda error: faults.append(error.stack))
            page.on("request", lambda r: r.url.startswith((address, "blob:")) or faults.append(r.url))
            if not screen:
                stop_drawing(page)
            page.goto(address)
            yield page
            assert not faults, faults
        finally:
            server.terminate()


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def write(page, label, text):
    page.get_by_label(label, exact=True).click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(text)


def add(page, noun, title):
    write(page, f"Name a new {noun}", title)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Title", exact=True)).to_have_value(title)


def choose_folder(page, folder, button):
    expect(page.get_by_label("Folder", exact=True)).to_be_editable()
    write(page, "Folder", str(folder))
    with page.expect_response(re.compile("folders")):
        page.keyboard.press("Enter")
    press(page, button)


def saved(page):
    expect(page.locator("header .status")).to_have_text("Saved")


def on_screen(page, text):
    expect(page.locator(".bezel img")).to_have_attribute("alt", re.compile(re.escape(text)))


def choose_file(page, button, file):
    with page.expect_file_chooser() as chooser:
        press(page, button)
    chooser.value.set_files(file)


def go_to(page, section):
    page.get_by_role("navigation").get_by_role("button", name=section).click()


def part(page, name):
    return page.get_by_role("region", name=name, exact=True)


def fill(area, texts):
    for label, text in texts.items():
        area.get_by_role("textbox", name=label, exact=True).fill(text)


def drop(area, label, file):
    chooser = area.get_by_role("button", name=label, exact=True)
    with area.page.expect_file_chooser() as opened:
        chooser.click()
    opened.value.set_files(file)
    expect(chooser).to_have_text("Replace")


def drag(area, *points):
    """Through these points, each in fractions of the area's width and height."""
    mouse = area.page.mouse
    box = area.bounding_box()
    places = [(box["x"] + x * box["width"], box["y"] + y * box["height"]) for x, y in points]
    mouse.move(*places[0])
    mouse.down()
    for place in places[1:]:
        mouse.move(*place)
    mouse.up()


def drag_ring(ring, picture, across, down):
    ring.hover()
    box = picture.bounding_box()
    ring.drag_to(picture, target_position={"x": box["width"] * across, "y": box["height"] * down})
