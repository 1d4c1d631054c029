"""A change to one field leaves the rest of the file as it was written."""

import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.exhibit.load import bundled_root
from kiosk.exhibit.yamlfile.editing import Draft
from kiosk.exhibit.yamlfile.encoding import Unreadable
from kiosk.exhibit.yamlfile.writing import tidy


@pytest.fixture
def draft(tmp_path):
    def draft(text, encoding="utf-8"):
        (tmp_path / "a").write_bytes(text.encode(encoding))
        return Draft(tmp_path / "a")

    return draft


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encoding_and_line_ends_are_kept(draft, encoding, line_end):
    text = "# Café\nbite:\n\tat: [{}]  # ribs\n{}\n# next\nclaw: 1".replace("\n", line_end)
    file = draft(text.format("1, 2", ""), encoding)
    file.set(["bite", "at"], [40.5, 7])
    file.set(["bite", "radius"], 4)
    assert file.after == text.format("40.5, 7", f"\tradius: 4{line_end}").encode(encoding)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("C1:\n  AT :\xa0( 1 %,2.25% )  # why", "C1:\n  AT : [30, 4.5]  # why"),
        ("c1:\n  at:\n  - 1 # across\n  - 2\n", "c1:\n  at:\n  - 30  # across\n  - 4.5\n"),
        ("c1:\n  at: [1, # across\n    2]\n", "c1:\n  at: [30, 4.5]  # across\n"),
        ("c1: {title: 7 é, at: [1, 2]} # a", 'c1:  # a\n  title: "7 é"\n  at: [30, 4.5]'),
        ("c1:\n  at:  # later\n  b: 1", "c1:\n  at: [30, 4.5]  # later\n  b: 1"),
        ("c1:\n  at: >-  # odd\n    One\n    two\n\nc2: x", "c1:\n  at: [30, 4.5]  # odd\n\nc2: x"),
        ("c1:\n  text: >\n    One.\n\nc2: x", "c1:\n  text: >\n    One.\n  at: [30, 4.5]\n\nc2: x"),
        ("c1:\n  fits:\n  - a\n  - b", "c1:\n  fits:\n  - a\n  - b\n  at: [30, 4.5]"),
        ("c1:\nc2: x\n", "c1:\n  at: [30, 4.5]\nc2: x\n"),
        ("# Empty\n", "# Empty\n\nc1:\n  at: [30, 4.5]\n"),
    ],
)
def test_layout_and_notes_are_kept(draft, before, after):
    file = draft(before)
    file.set(["c1", "at"], [30, 4.5])
    assert file.after.decode() == after


@pytest.mark.parametrize("text", ["a:\n  at: &p [1, 2]\nb:\n  at: *p\n", "b: &p\n  at: 1\na: *p\n"])
def test_what_would_change_another_place_is_refused(draft, text):
    file = draft(text)
    with pytest.raises(Unreadable, match="Change it by hand"):
        file.set(["a", "at"], [3, 4])
    assert file.after.decode() == text


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("s: [a, 'b'] # c", "s: [a, b, z]  # c"),
        ("s: a, b\n", "s: [a, b, z]\n"),
        ("s:\r\n\t- a # c\r\n\r\nt: 1", "s:\r\n\t- a # c\r\n\t- z\r\n\r\nt: 1"),
        ("t: 1\n", "t: 1\ns: [en, z]\n"),
    ],
)
def test_adding_to_a_list(draft, before, after):
    file = draft(before)
    assert not file.lists("s", "z")
    file.add_to_list("s", "z", ["en"])
    assert file.after.decode() == after


def test_entries_move_with_their_notes_and_leave_those_of_others(draft):
    a, b, c = "  # First\n  a:\n    x: 1  # one\n", "  b:\n    x: 2\n", "  # Third\n  c: {x: 3}\n"
    file = draft(f"list:\n{a}\n{b}\n{c}end: 1\n")
    file.reorder(["list"], ["c", "b", "a"])
    assert file.after.decode() == f"list:\n{c}\n{b}\n{a}end: 1\n"
    file.remove(["list"], ["b"])
    assert file.after.decode() == f"list:\n{c}\n{a}end: 1\n"


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.text("ab1 .:#*&!|>-?'\"“”\\[]{},%@`~\n\té\xa0：中ع", max_size=12) | st.sampled_from(["null", "1:30"])
)
def test_any_text_reads_back_as_typed(tmp_path_factory, text):
    file = Draft(tmp_path_factory.getbasetemp() / "none", "a:\n  text: Old  # note\n  list:\n    - x\nb: 1\n")
    file.set(["a", "text"], text)
    file.set(["a", "list"], ["x", text])
    assert (file.get(["a", "text"]), file.get(["a", "list"])[1]) == (tidy(text) or None,) * 2
    assert b"# note\n" in file.after


def test_changing_a_bundled_story_and_back_gives_the_same_bytes(tmp_path):
    shutil.copy(bundled_root() / "content/stories/mammal-attack.yaml", tmp_path / "a")
    file = Draft(tmp_path / "a")
    clues = file.get(["clues"])
    for name, clue in clues.items():
        file.set(["clues", name, "title"], "Changed: # *so*")
        file.set(["clues", name, "title"], clue["title"])
    file.reorder(["clues"], list(clues)[::-1])
    file.reorder(["clues"], list(clues))
    assert file.after == file.before
