"""What staff are told, word for word, and at which line."""

# ruff: noqa: E501

import pytest

from kiosk.exhibit.load import load

QUESTION = "What happened?"
STORY = [
    ("question:", "qestion:", '6: error: "qestion" is not a field here. Did you mean "question"?'),
    (f"question: {QUESTION}\n", "", '1: error: "duel" has no "question". Add it: what the visitor has to work out.'),
    ("verdict:", "Title: Again\nverdict:", '19: error: "Title" is also on line 1. Remove or rename one.'),
    ("  confidence:", "  favors: flood\n  confidence:", '21: error: "favors" is also on line 20. Remove or rename one.'),
    ("question: ", "question ", '6: error: This line has no "name:" at its start. Add the colon, or indent the line further if it carries on the text above.'),
    ("  credit:", "   credit:", '5: error: "credit" is indented further than line 4. Line it up with its neighbours, or put the whole text in quotes if it is part of it.'),
    ("    at:", "   at:", "16: error: This line does not line up with those above it. Indent it exactly as far as its neighbours."),
    ("    against:", "  against:", '18: error: "against" needs an id of your own on a line above it, and a deeper indent.'),
    ("verdict:", "why: Because.\nverdict:", '19: error: "why" is not a field here. If it is part of "clues", indent it further.'),
    ("an attack.\n", "an attack.\n  checked: 2026-01-01\n", '23: error: "checked" is not a field here. It belongs further out, so indent it less.'),
    ("[40, 50]", "[40, 50", "16: error: The [ here is never closed. Add the ]."),
    ("[attack]", "[attack,, flood]", "17: error: What is in the brackets cannot be read. Part the items with commas, and put text in quotes."),
    (QUESTION, '"What happened?', '6: error: This text opens with " and never closes. Add another.'),
    (QUESTION, "[What happened]", "6: error: One value belongs here. Put text in quotes if it holds a colon or starts with [ or {."),
    (QUESTION, "What # of\n  teeth?", "6: error: The # here starts a note in the middle of a text. Put the whole text in double quotes, or move the note to a line of its own."),
    ("Teeth on ribs", "The # of teeth", '14: warning: "# of teeth" is taken as a note, so visitors do not see it. If they should, put the whole text in double quotes. If not, move the note to a line of its own.'),
    ("verdict:", "teaser: #FossilFriday\nverdict:", '19: warning: "#FossilFriday" is taken as a note, so visitors do not see it. If they should, put the whole text in double quotes. If not, move the note to a line of its own.'),
    ("an attack.", "an attack # or a flood", '22: warning: "# or a flood" is taken as a note, so visitors do not see it. If they should, put the whole text in double quotes. If not, move the note to a line of its own.'),
    ("Teeth on ribs", "Teeth in pit # A, at last!", '14: warning: "# A, at last!" is taken as a note, so visitors do not see it. If they should, put the whole text in double quotes. If not, move the note to a line of its own.'),
    ("likely", "probable", '21: error: "probable" is not a choice here. Use one of: unknown, possible, likely, certain.'),
    ("[attack]", "[An attack]", '17: error: There is no hypothesis "an-attack". Did you mean "attack"?'),
    ("[attack]", "[attack flood]", '17: error: There is no hypothesis "attack-flood". Put a comma between two ids.'),
    ("[flood]", "none", '18: error: There is no hypothesis "none". If there is none, remove this line.'),
    ("verdict:", "leg:\n  title: A leg\nverdict:", '19: error: "leg" is not a field here. If it is part of "clues", indent it further.'),
    (QUESTION, "What\x07?", "6: error: This line holds an invisible control character. Type the line again."),
    (QUESTION, '"What\\x00?"', "6: error: A backslash here makes a control character. Use single quotes round the text."),
    (QUESTION, "a" * 10_001, "6: error: This is over 10,000 characters long. Shorten it."),
    ("verdict:", "---\nverdict:", "20: error: A line of --- above this starts a second document. Remove that line."),
    ("[40, 50]", "[400, 50]", "16: error: [400, 50] is off the picture. Write percentages from 0 to 100, not pixels."),
    ("[40, 50]", "[40, nan]", '16: error: "at" needs percentages across and down. Write it as [40, 55].'),
    ("[40, 50]", "[40,5, 50]", '16: error: "at" needs percentages across and down. Write it as [40, 55].'),
    ("[40, 50]", "[0.4, 0.5]", "16: warning: This is the picture's very corner. Did you mean [40, 50], in percent?"),
    ("verdict:", "million_years_ago: 1,250\nverdict:", '19: error: "1,250" could be 1250 or 1.250. Write one of those.'),
    ("verdict:", "    radius: 90\nverdict:", '19: error: "90" does not fit. Write a number from 0.5 to 25.'),
    ("verdict:", "checked: 01/02/2026\nverdict:", '19: error: "01/02/2026" could be 2 January or 1 February. Write 2026-01-02 or 2026-02-01.'),
    ("verdict:", "checked: 2026-13-45\nverdict:", '19: error: "2026-13-45" is not a date. Write year-month-day, as in 2026-03-31.'),
    ("likely", "likley", '21: error: "likley" is not a choice here. Did you mean "likely"?'),
    ("likely", "unlikely", '21: error: "unlikely" is not a choice here. Use one of: unknown, possible, likely, certain.'),
    ("clues:", "    undecided: maybe\nclues:", '12: error: "maybe" is not a choice here. Write yes or no.'),
    ("  bite:", "  Big bite:", '13: error: "Big bite" cannot be an id, which has only letters, digits, - and _. Did you mean "big-bite"?'),
    ("[attack]", "[atack]", '17: error: There is no hypothesis "atack". Did you mean "attack"?'),
    ("favours: attack", "favours: volcano", '20: error: There is no hypothesis "volcano". Use one of: attack, flood.'),
    ("[flood]", "[attack]", '18: error: "attack" is under both "fits" and "against". Remove it from one.'),
    ("  bite:", "  -", '13: error: "clues" needs lines of the form "name: value", indented beneath it. Give each a name in place of its dash.'),
    ("clues:", "".join(f"  h{n}: {{title: x}}\n" for n in range(4)) + "clues:", '7: error: "hypotheses" has 6. Give it from 2 to 5.'),
    ("clues:", "    picture: fossil.jpg\n    alt: Mud.\nclues:", '12: error: This picture has no "credit". Add it beneath.'),
    ("clues:", "    replay: {}\nclues:", '12: error: A replay needs "stills", "video" or "animation". Give it just one of the three.'),
    ("verdict:", "chapters:\n  more:\n    title: More\nverdict:", "20: error: This chapter is empty. Add animals, a timeline, a map, a question or cards."),
    ("fossil.jpg", "fossil", '3: error: There is no "fossil" in the media folder. Did you mean "fossil.jpg"?'),
    ("fossil.jpg", "slab.png", '3: error: There is no "slab.png" in the media folder. Copy it there, or mend the name.'),
    ("fossil.jpg", "../content/exhibit.yaml", '3: error: "../content/exhibit.yaml" is outside the media folder. Copy the picture there, and write just its name.'),
    ("fossil.jpg", r"C:\Users\jo\a.jpg", r'3: error: "C:\Users\jo\a.jpg" is outside the media folder. Copy the picture there, and write just its name.'),
]  # fmt: skip
SETTINGS = [
    ("format: 1", "format: 2\nhologram: yes", "1: error: This file is in format 2, and this kiosk reads up to format 1. Install a newer version of the kiosk."),
    ("format: 1", "format: one", '1: error: "one" is not a format. Write "format: 1".'),
    ("[duel]", "[dual]", '4: error: There is no content/stories/dual.yaml. Did you mean "duel"?'),
    ("[duel]", "[duel, raid]", "4: error: There is no content/stories/raid.yaml. Add the file, or take the story off this list."),
    ("[duel]", "[duel, Duel]", '4: error: "duel" is listed twice. Remove one.'),
    ("[duel]", "[]", '4: error: "stories" has 0. List from 1 to 60.'),
    ("[duel]", "[duel, wording]", '4: error: Translations reserve the name "wording". Rename the story.'),
    ("[duel]", "[duel!]", '4: error: "duel!" cannot be an id, which has only letters, digits, - and _. Did you mean "duel"?'),
    ("stories:", "theme:\n  background: white\nstories:", '5: error: "background" is not a field here. It belongs under "colours".'),
    ("es]", "Spanish]", '3: error: "Spanish" is not a language code. Write one such as en, es or zh-Hans.'),
    ("es]", "es, cy]", "3: warning: There is no content/translations/cy.yaml. Make it with kiosk translate, or remove cy from here."),
    ("stories:", "idle_seconds: 2\nstories:", '4: error: "2" does not fit. Write a number of seconds from 4 to 86400.'),
    ("stories:", "theme: {colours: {text: bone}}\nstories:", '4: error: "bone" is not a colour. Write six hex digits, as in "#f4ecdc".'),
    ("stories:", "wording: {nxt: On}\nstories:", '4: error: There is no built-in wording "nxt". Did you mean "next"?'),
    ("stories:", "wording:\n  clue: Hint {n}\nstories:", '5: error: The curly brackets here do not match the built-in "Clue {number}". Copy its own.'),
]  # fmt: skip
SPANISH = [
    (QUESTION, "Who won?", '1: warning: The translation of "duel.question" is out of date, so visitors see the original, which now reads "What happened?". Update both lines.'),
    ("duel.question", "duel.questoin", '1: warning: No text has the path "duel.questoin". Did you mean "duel.question"?'),
    ("duel.question", "raid.clue", '1: warning: No text has the path "raid.clue". Mend the path, or remove the entry.'),
    ("duel.question", "".join(f"raid.{n}: {{en: a, es: b}}\n" for n in range(3)) + "raid.clue", '1: warning: No text has the path "raid.0", nor those of 3 more entries. Run kiosk translate to mark them UNUSED, then mend or remove them.'),
    ("  es:", "  fr:", '1: error: "duel.question" needs just two lines beneath it, "en:" and "es:".'),
]  # fmt: skip


def cases(table):
    return pytest.mark.parametrize(("old", "new", "message"), table, ids=[each[2][:50] for each in table])


@cases(STORY)
def test_story(desk, old, new, message):
    desk.change(old, new)
    assert desk.told == [f"stories/duel.yaml:{message}"]
    assert (load(desk.root).exhibit is None) == ("error:" in message)


@cases(SETTINGS)
def test_settings(desk, old, new, message):
    desk.change(old, new, desk.settings)
    assert desk.told == [f"exhibit.yaml:{message}"]


@cases(SPANISH)
def test_translation(desk, old, new, message):
    desk.change(old, new, desk.spanish)
    assert desk.told == [f"translations/es.yaml:{message}"]
    exhibit = load(desk.root).exhibit
    if "No text has the path" in message:
        # Its original has the question's very words, so it still serves for them.
        assert exhibit.translations["es"]["duel.question"] == "¿Qué pasó?"
    else:
        assert exhibit is None or "duel.question" not in exhibit.translations["es"]


def bomb():
    levels = (f"l{n + 1}: &l{n + 1} [{', '.join([f'*l{n}'] * 9)}]" for n in range(12))
    return "\n".join(["l0: &l0 [a]", *levels]).encode()


WHOLE_FILES = [
    (b"{\\rtf1\\ansi title", "1: error: This was saved as a formatted document. Save it again as plain text."),
    (b"a: \x81\xd8\xd8\xd8\xd8\xd8", "1: error: This is not UTF-8, UTF-16 or Windows-1252 text. Save the file again as UTF-8."),
    (b"#" * 4_000_001, "1: error: This file is over 4 MB. Remove what does not belong."),
    (b"\n" * 60_001, "1: error: This file has over 60,000 lines. Remove what does not belong."),
    (b"a: " + b"[" * 50_000 + b"]" * 50_000, "1: error: This is nested over 20 deep. Remove the extra brackets or indents."),
    (bomb(), "6: error: This file holds over 100,000 values or 4,000,000 characters, counting what aliases repeat. Remove what does not belong."),
    (b"a: &a [*a]", "1: error: Text that starts with * needs quotes here. Put the whole text in double quotes."),
    ("".join(f"k{n}: v\n" for n in range(300)).encode(), '1: error: "duel" has 300 entries. Keep it to 200.'),
]  # fmt: skip


@pytest.mark.parametrize(("data", "message"), WHOLE_FILES, ids=[each[1][:50] for each in WHOLE_FILES])
def test_whole_files_and_limits(desk, data, message):
    desk.story.write_bytes(data)
    assert desk.told == [f"stories/duel.yaml:{message}"]


def test_every_mistake_is_told_at_once(desk):
    desk.change("likely", "sure")
    desk.change("[attack]", "[atack]")
    desk.change("title: Small exhibit", "", desk.settings)
    places = [told.partition(": ")[0] for told in desk.told]
    assert places == ["exhibit.yaml:1", "stories/duel.yaml:17", "stories/duel.yaml:21"]


def test_two_files_for_one_story(desk):
    desk.story.with_suffix(".yml").write_text("")
    assert desk.told == ['exhibit.yaml:4: error: Both "duel.yaml" and "duel.yml" are in content/stories. Keep only one.']  # fmt: skip


@pytest.mark.parametrize(
    ("name", "place"),
    [
        ("media/fossil.jpg", "stories/duel.yaml:3"),
        ("media", "stories/duel.yaml:3"),
        ("content/stories/duel.yaml", "exhibit.yaml:4"),
        ("content", "exhibit.yaml:1"),
    ],
)
def test_no_link_leads_outside(desk, tmp_path, name, place):
    inside = desk.root / name
    inside.symlink_to(inside.rename(tmp_path / "outside"))
    remedy = "Put a real copy in its place."
    assert desk.told == [f'{place}: error: "{inside.name}" is a link out of the exhibit. {remedy}']


def test_a_folder_that_is_no_exhibit(tmp_path):
    assert [str(problem) for problem in load(tmp_path).problems] == [
        f"content/exhibit.yaml:1: error: There is no such file in {tmp_path}. "
        "Give the folder that holds content and media, or start one with kiosk new."
    ]
