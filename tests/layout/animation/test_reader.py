import json
import random
from collections.abc import Callable
from pathlib import Path

import pytest

from kiosk.exhibit.yamlfile.encoding import Unreadable
from kiosk.layout.animation import read_animation
from kiosk.layout.animation.frame import Frames
from kiosk.layout.animation.meshes import meshes_of
from kiosk.layout.pictures.planes import read_planes

Write = Callable[..., Path]
PART = {"box": [0, 0, 8, 8], "place": [0, 0, 80, 80]}
ROOT = {"rest": [0, 0, 0], "move": [[0, 0, 0, 0]]}
CHILD = {"rest": [0, 0, 0], "parent": 0, "turn": [[0, 0]]}
DUST = {
    "box": [0, 0, 8, 8],
    "count": 2000,
    "during": [0, 1],
    "life": 1,
    "source": [[0, 0, 0]],
    "size": [1, 2],
}


def layer(**fields: object) -> dict[str, object]:
    return {"layers": [{"picture": "white.png", "parts": [PART]} | fields]}


def complaint(path: Path) -> tuple[int, str]:
    with pytest.raises(Unreadable) as caught:
        read_animation(path)
    return caught.value.line, str(caught.value)


def test_a_good_file_gives_its_length_and_pictures(write: Write, tmp_path: Path) -> None:
    animation = read_animation(write())
    assert (animation.seconds, animation.pictures) == (2.0, (tmp_path / "white.png",))


@pytest.mark.parametrize(
    ("changes", "line", "message"),
    [
        (
            {"format": 2, "sound": 1},
            1,
            "format is 2, but this kiosk plays format 1. Update the kiosk software.",
        ),
        ({"format": True}, 1, "format must be 1."),
        ({"seconds": 600}, 2, "seconds must be a number from 1 to 60."),
        ({"seconds": float("nan")}, 2, "seconds must be a number from 1 to 60."),
        ({"camara": []}, 6, 'camara is not a known field. Did you mean "camera"?'),
        (
            {"pictures": {"../white.png": [8, 8]}},
            3,
            "pictures.../white.png is not a plain file name. Keep pictures in the animation's own folder.",
        ),
        (
            {"pictures": {"sky.png": [8, 8]}},
            3,
            "pictures.sky.png is missing. Put the picture in the animation's own folder.",
        ),
        (
            {"pictures": {"white.png": [4096, 8]}},
            3,
            "pictures.white.png[0] must be a whole number from 1 to 2048.",
        ),
        ({"puppets": {"box": [{"rest": [0, 0, 0]}]}}, 4, 'puppets.box[0] has no "move". Add it.'),
        (
            {"puppets": {"box": [CHILD]}},
            4,
            'puppets.box[0] comes first, so it cannot have a "parent". Give it a "move" instead.',
        ),
        (
            {"puppets": {"box": [ROOT, CHILD | {"parent": 1}]}},
            4,
            "puppets.box[1].parent must be a whole number from 0 to 0.",
        ),
        ({"puppets": {"box": [{}] * 53}}, 4, "puppets.box must be a list of 1 to 52 entries."),
        (
            {"light": [[1, 1, 1, 1], [1, 0, 0, 0]]},
            6,
            "light[1] is not later than the keyframe before it. Put keyframes in order of time.",
        ),
        (
            {"camera": [[0, 1, 2]]},
            6,
            "camera[0] must be 4 numbers, none beyond a million: [seconds, x, y, zoom].",
        ),
        (layer(puppet="fox"), 5, 'layers[0].puppet is not in "puppets". Add it there, or correct the name.'),
        (
            layer(parts=[PART | {"box": [0, 0, 0, 8]}]),
            5,
            "layers[0].parts[0].box is empty. Give it a width and a height above 0.",
        ),
        (
            layer(parts=[PART | {"skin": [[None, None], [None, [1, 100]]]}]),
            5,
            "layers[0].parts[0].skin[1][1] must be null, or one to three pairs of a joint (0 to 0) "
            "and its weight (1 to 100), such as [0, 100].",
        ),
        (
            layer(parts=[PART | {"skin": [[None, None], [None]]}]),
            5,
            "layers[0].parts[0].skin[1] must be a list of 2 points, like the first row.",
        ),
        (
            layer(parts=[PART | {"skin": [[None] * 101] * 100}]),
            5,
            "layers hold 10100 skin points. Use coarser grids, 10000 points at most.",
        ),
        (
            {"layers": [{"picture": "white.png", "particles": DUST}] * 2},
            5,
            "layers hold 4000 particles. Use 3000 at most.",
        ),
    ],
)
def test_a_mistake_is_named_with_its_line(
    write: Write, changes: dict[str, object], line: int, message: str
) -> None:
    assert complaint(write(**changes)) == (line, message)


@pytest.mark.parametrize(
    ("content", "line", "message"),
    [
        (
            b'{"format": 1,\n "seconds" 2}',
            2,
            "This is not valid JSON (Expecting ':' delimiter, column 12). "
            "Correct it, or export the animation again.",
        ),
        (b"[1]", 1, 'This is not an animation. An animation begins {"format": 1, ...'),
        (
            b"[" * 100_000,
            1,
            "This JSON is nested too deeply or holds an endless number. Export the animation again.",
        ),
        (b" " * 3_000_000, 1, "This file is over 2 MB. Remove what does not belong."),
    ],
    ids=["syntax", "other JSON", "nesting", "size"],
)
def test_a_file_that_is_no_animation(tmp_path: Path, content: bytes, line: int, message: str) -> None:
    (tmp_path / "replay.json").write_bytes(content)
    assert complaint(tmp_path / "replay.json") == (line, message)


def test_a_missing_file(tmp_path: Path) -> None:
    assert complaint(tmp_path / "no.json") == (
        1,
        "This file cannot be read (No such file or directory). Put it back.",
    )


def test_a_picture_may_not_link_out_of_the_folder(write: Write, tmp_path: Path) -> None:
    inner = tmp_path / "inner"
    inner.mkdir()
    (inner / "white.png").symlink_to(tmp_path / "white.png")
    assert complaint(write().rename(inner / "replay.json")) == (
        3,
        "pictures.white.png is a link to another folder. Put the picture itself beside the animation.",
    )


JUNK = (None, True, 0, 1, -1, 0.5, 1e-320, 1e308, 10**30, float("nan"), float("inf"), "", "box", "\0", "..")


def junk(chance: random.Random, depth: int = 2) -> object:
    kind = chance.randrange(5) if depth else 4
    if kind == 0:
        return [junk(chance, depth - 1) for _ in range(chance.randrange(5))]
    return {str(chance.choice(JUNK)): junk(chance, depth - 1)} if kind == 1 else chance.choice(JUNK)


def test_any_damage_is_refused_or_plays(write: Write) -> None:
    bent = {"picture": "white.png", "puppet": "box", "parts": [PART | {"skin": [[[0, 9]] * 2] * 2}]}
    path = write(
        puppets={"box": [ROOT, CHILD]},
        camera=[[0, 800, 450, 1], [1, 900, 450, 2]],
        layers=[
            bent | {"ripple": [[0, 3, 200, 0]]},
            {"picture": "white.png", "particles": DUST | {"count": 2}},
        ],
    )
    coverage = read_planes(path.with_name("white.png")).coverage
    sound, chance, refused = path.read_text(), random.Random(1), 0
    for _ in range(600):
        document = holder = json.loads(sound)
        while True:
            step = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not isinstance(holder[step], list | dict) or chance.random() < 0.15:
                break
            holder = holder[step]
        if chance.random() < 0.1:
            del holder[step]
        else:
            holder[step] = junk(chance)
        path.write_text(json.dumps(document, indent=1))
        try:
            animation = read_animation(path)
        except Unreadable as error:
            assert 1 <= error.line <= len(path.read_text().splitlines())
            refused += 1
            continue
        Frames(animation).at(0.5)
        meshes_of(animation, dict.fromkeys(animation.pictures, coverage))
    assert 300 < refused < 580, "the damage should reach both the refusals and the player"
