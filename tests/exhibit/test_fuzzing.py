"""Seeded damage to what the kiosk parses itself. FUZZ_ROUNDS=20000 digs deeper."""

import os
import random

import pytest
import yaml

from kiosk.exhibit.load import load
from kiosk.exhibit.problems import has_errors
from kiosk.exhibit.yamlfile.document import parse
from kiosk.exhibit.yamlfile.writing import scalar

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 250))
PIECES = [
    *":#-*&!|>[]{},'\"\\%?~ \t\n\r\xa0“”‘’：•é恐9",
    *(
        ": ",
        " #",
        "- ",
        "\n  ",
        "\n    ",
        "<<: ",
        "&a ",
        "*a",
        "---\n",
        "null",
        "title",
        "at: ",
        "1e999",
        "²",
    ),
]


def damaged(text, chance):
    for _ in range(chance.randint(1, 4)):
        at, lines = chance.randrange(len(text) + 1), text.split("\n")
        match chance.randrange(4):
            case 0:
                text = text[:at] + text[at + chance.randint(1, 12) :]
            case 1:
                lines.insert(chance.randrange(len(lines)), chance.choice(lines))
                text = "\n".join(lines)
            case _:
                text = text[:at] + "".join(chance.choices(PIECES, k=chance.randint(1, 3))) + text[at:]
    return text


@pytest.mark.parametrize("which", ["story", "settings", "spanish"])
def test_damage_gives_an_exhibit_or_errors_at_real_lines(desk, which):
    file, chance = getattr(desk, which), random.Random(which)
    clean = file.read_text(encoding="utf-8")
    for _ in range(ROUNDS):
        text = damaged(clean, chance)
        file.write_bytes(text.encode())
        loaded = load(desk.root)
        assert (loaded.exhibit is None) == has_errors(loaded.problems), text
        for problem in loaded.problems:
            lines = (desk.root / problem.file).read_text(encoding="utf-8").count("\n") + 1
            assert 1 <= problem.line <= lines and "\n" not in problem.message, text


def values(node):
    if isinstance(node, yaml.MappingNode):
        return {key.value: values(value) for key, value in node.value}
    return [values(each) for each in node.value] if isinstance(node, yaml.SequenceNode) else node.value


def any_text(chance):
    pieces = [each for each in PIECES if each not in "\r\t"] + ["word", "two words", " "] * 8
    return "".join(chance.choices(pieces, k=chance.randint(1, 9))).strip() or "x"


def test_mending_leaves_what_a_program_wrote_alone():
    chance = random.Random(1)
    for _ in range(ROUNDS):
        data = {"a": any_text(chance), "b": {"c": any_text(chance), "d": [any_text(chance), "e"]}}
        text = yaml.safe_dump(data, width=chance.choice((10, 80)), default_flow_style=chance.random() < 0.2)
        assert values(parse(text).top) == data, text


def test_what_the_kiosk_writes_reads_back_the_same():
    chance = random.Random(2)
    for _ in range(ROUNDS):
        text = any_text(chance)
        written = f"a: {scalar(text)}\n"
        assert values(parse(written).top) == yaml.safe_load(written) == {"a": text}, written
