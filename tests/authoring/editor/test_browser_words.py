"""In a browser, staff paste, translate and print their words."""

import re

import yaml
from playwright.sync_api import expect

from kiosk.authoring.editor.main_path import unready_languages
from kiosk.exhibit.language import Language
from kiosk.exhibit.load import load
from kiosk.exhibit.yamlfile.text import plain
from tests.authoring.editor.browsing import (
    choose_folder,
    editing,
    press,
    saved,
    write,
)

WORD = """<html><head><style><!-- span.Taxon {font-style:italic;} --></style></head><body>
<p class=MsoNormal>A <i style='mso-bidi-font-style:normal'>T. </i><i>rex </i>met
<span class=Taxon>Triceratops</span><s> twice</s>.<a><span class=MsoFootnoteReference>[1]</span></a></p>
<p class=MsoNormal>Both died.</p></body></html>"""
GOOGLE = (
    '<b style="font-weight:normal"><span>Two </span><span style="font-style:italic">Iguanodon</span>s</b>'
)
PASTES = [
    ("They died\r\ntogether, in \nthe sand.\n", "", "They died together, in the sand."),
    ("One\nline.\n\nTwo\n• bones", "", "One line.\nTwo\n• bones"),
    ("两只恐龙\n死在一起", "", "两只恐龙死在一起"),
    ("Words", WORD, "A *T. rex* met *Triceratops*.\nBoth died."),
    ("Two Iguanodons", GOOGLE, "Two *Iguanodon*s"),
    ("A dino\xad\nsaur\ufffc, a plant-\neater", "", "A dinosaur, a plant-eater"),
]
COPY = """([text, html]) => navigator.clipboard.write([new ClipboardItem({
  "text/plain": new Blob([text], { type: "text/plain" }),
  ...(html && { "text/html": new Blob([html], { type: "text/html" }) }),
})])"""


def test_pasted_text_comes_in_as_it_looked(browser, tmp_path, small_exhibit):
    settings = small_exhibit / "content/exhibit.yaml"
    settings.write_bytes(settings.read_text().replace("Small", "Musée").encode("cp1252"))
    with editing(browser, tmp_path, small_exhibit, screen=False) as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        expect(page.locator(".banners")).to_contain_text("it is not Unicode: “Musée”")
        press(page, "Go on with these letters")
        expect(page.locator(".banners")).to_be_empty()
        press(page, "The duel")
        question = page.get_by_label("The question", exact=True)
        for text, html, meant in PASTES:
            question.select_text()
            page.evaluate(COPY, [text, html])
            page.keyboard.press("Control+v")
            expect(question).to_have_value(meant)
        expect(page.locator(".toast")).to_contain_text("Check the hyphen in “plant-eater”.")
        # The page and the kiosk each read stars for themselves.
        typed = r"Forscher*innen (*1840) \*a\* *rex*es, **b *c* d** und Sammler*innen"
        assert page.evaluate(
            "async (text) => (await import('./static/stars.js')).plain(text)", typed
        ) == plain(typed)
        question.blur()
        saved(page)
    assert (
        "question: A dinosaur, a plant-eater\n" in (small_exhibit / "content/stories/duel.yaml").read_text()
    )


def test_a_museum_makes_an_exhibit_in_its_own_language_without_translating_a_button(browser, tmp_path):
    with editing(browser, tmp_path, screen=False) as page:
        # Checking every picture would take most of the time.
        page.route("**/findings?*", lambda route: route.fulfill(json={"problems": [], "unspoken": []}))
        press(page, "Start from our stories")
        page.get_by_label("Which language do you work in?").select_option(label="French")
        expect(page.get_by_label("English")).to_be_checked()
        press(page, "Choose another place")
        choose_folder(page, tmp_path, "Keep it here")
        page.get_by_role("button", name="Start", exact=True).click()
        press(page, "Buttons")
        write(page, "French for: {length} mètres, 1, 0, 1.5", "Juste {length} mètre")
        saved(page)

    (content,) = tmp_path.glob("*/content")
    exhibit = load(content.parent).exhibit
    assert unready_languages(exhibit) == {}
    assert exhibit.offered_languages == ("fr", "en")
    assert [Language(exhibit, code).say("next") for code in ("fr", "en")] == ["Suivant", "Next"]
    lengths = [Language(exhibit, "fr").say("metres", length=length) for length in (1, 2)]
    assert lengths == ["Juste 1 mètre", "2 mètres"]


def test_a_translation_is_current_only_when_she_says_so(page):
    unchanged = page.get_by_role("button", name="The meaning is unchanged")
    write(page, "The question", "WHAT happened?!")
    saved(page)
    expect(page.get_by_role("button", name="Translations: 1 of 1")).to_be_visible()
    write(page, "The question", "What never hapened?")
    expect(unchanged).to_be_visible()

    # Mending the spelling later does not offer to revive the Spanish, which states the earlier fact.
    page.keyboard.press("Tab")
    write(page, "The question", "What never happened?")
    saved(page)
    expect(unchanged).to_have_count(0)
    press(page, "Update the translations")
    page.get_by_label("Spanish", exact=True).press("End")
    for key in ("Space", "Backspace"):
        page.keyboard.press(key)
        saved(page)
    expect(page.locator(".stale")).to_contain_text("It was translated from What happened?")
    write(page, "Spanish", "¿Qué no pasó?")
    press(page, "This Spanish is up to date")
    expect(page.get_by_role("button", name="Translations: 1 of 1")).to_be_visible()


def test_a_crowded_story_is_printed_on_two_pages(browser, tmp_path, small_exhibit):
    story_file = small_exhibit / "content/stories/duel.yaml"
    story = yaml.safe_load(story_file.read_text())
    long_text = "Many words to read. " * 16
    story["hypotheses"] |= {name: {"title": name, "text": long_text[:80]} for name in ("a", "b", "c")}
    for number in range(1, 9):
        clue = {"title": "A mark", "text": long_text, "why": long_text, "at": [number * 11, 20]}
        story["clues"][f"mark-{number}"] = clue
    story_file.write_text(yaml.safe_dump(story, sort_keys=False))
    with editing(browser, tmp_path, small_exhibit, screen=False) as page:
        press(page, "The duel")
        press(page, "For teachers")
        page.get_by_role("dialog").get_by_label("Language").select_option("es")
        paper = page.frame_locator("iframe.paper")
        expect(paper.get_by_role("heading", name="¿Qué pasó?")).to_be_visible()
        expect(page.get_by_role("button", name="Print", exact=True)).to_be_enabled()
        fits = """async (pages) => {
            await window.fitted;
            return pages.map((page) => page.style.fontSize !== "" && page.scrollHeight <= page.clientHeight);
        }"""
        assert paper.locator(".page").evaluate_all(fits) == [True, True]
        printed = page.context.new_page()
        printed.set_content(page.locator("iframe.paper").get_attribute("srcdoc"))
        for size in ("A4", "Letter"):
            assert len(re.findall(rb"/Type /Page\b", printed.pdf(format=size))) == 2
