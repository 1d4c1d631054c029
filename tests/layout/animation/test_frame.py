import random
from collections.abc import Callable
from pathlib import Path

import pytest
from PIL import Image

from kiosk.layout.animation import read_animation
from kiosk.layout.animation.frame import Frames
from kiosk.layout.animation.meshes import VERTEX_SIZE, meshes_of
from kiosk.layout.animation.model import Track
from kiosk.layout.animation.playhead import Playhead
from kiosk.layout.pictures.planes import read_planes

PART = {"box": [0, 0, 8, 8], "place": [0, 0, 80, 80]}


def test_a_track_runs_straight_between_keyframes_and_holds_its_ends() -> None:
    track = Track((1, 3), ((1, 10), (3, 30)))
    assert [track.at(seconds)[0] for seconds in (0, 1, 1.5, 3, 9)] == [10, 10, 15, 30, 30]


def test_a_playhead_agrees_with_its_tracks_when_played_scrubbed_or_stopped_on_a_keyframe() -> None:
    chance, tracks = random.Random(1), []
    for _ in range(30):
        times, width = sorted(chance.sample(range(1, 9), chance.randint(1, 5))), chance.randint(1, 4)
        tracks.append(
            Track(times, [[time, *(chance.uniform(-900, 900) for _ in range(width))] for time in times])
        )
    playhead, played = Playhead(tracks), [step / 4 for step in range(40)]
    for seconds in (*played, *reversed(played), *chance.sample(played, 40)):
        assert list(playhead.at(seconds)) == pytest.approx(
            [value for track in tracks for value in track.at(seconds)]
        )


def test_a_joint_stretches_along_its_own_direction_and_turns_clockwise(write: Callable[..., Path]) -> None:
    hanging = {"rest": [10, 10, 90], "move": [[0, 100, 200, 180]], "size": [[0, 2, 1]]}
    rows = Frames(read_animation(write(puppets={"box": [hanging]}))).at(0)[0]["joints"]
    below_the_joint = (10, 15, 1, 0)
    moved = [sum(a * b for a, b in zip(row, below_the_joint, strict=True)) for row in rows]
    assert moved == pytest.approx([90, 200])


def test_a_parent_carries_its_child_without_turning_it(write: Callable[..., Path]) -> None:
    thigh = {"rest": [0, 0, 0], "move": [[0, 100, 100, 90]]}
    shin = {"rest": [50, 0, 0], "parent": 0, "turn": [[0, 0]], "slip": [[0, 3, 0]]}
    first, second = Frames(read_animation(write(puppets={"box": [thigh, shin]}))).at(0)[0]["joints"][2:]
    assert (first, second) == (pytest.approx([1, 0, 103 - 50, 1]), pytest.approx([0, 1, 150, 0]))


def test_far_layers_follow_the_camera_less(write: Callable[..., Path]) -> None:
    layers = [{"picture": "white.png", "parts": [PART], "parallax": share} for share in (0, 0.5, 1)]
    frame = Frames(read_animation(write(camera=[[0, 1000, 450, 2]], layers=layers))).at(0)
    assert [each["view"][:3] for each in frame] == [[800, 450, 1], [900, 450, 1.5], [1000, 450, 2]]


def test_only_cells_with_four_corners_are_drawn(write: Callable[..., Path]) -> None:
    point = [0, 100]
    part = PART | {"skin": [[point, point, None], [point, point, point]]}
    animation = read_animation(write(layers=[{"picture": "white.png", "parts": [part]}]))
    triangles = meshes_of(animation, {})[0]
    assert (len(triangles.vertices) // VERTEX_SIZE, list(triangles.indices)) == (5, [0, 1, 3, 0, 3, 2])


@pytest.mark.parametrize(
    ("fields", "solid", "soft"),
    [({}, 1, 2), ({"scroll": [[0, 0], [1, 50]]}, 0, 4), ({"puppet": "ghost"}, 0, 3)],
)
def test_clear_cells_are_left_out_and_only_those_that_stay_solid_hide_others(
    write, tmp_path, fields, solid, soft
):
    picture = Image.new("RGBA", (400, 100))
    picture.paste("red", (0, 0, 200, 100))
    picture.save(tmp_path / "half.png")
    part = {"box": [0, 0, 400, 100], "place": [0, 0, 400, 100]}
    ghost = {"rest": [0, 0, 0], "move": [[0, 0, 0, 0]], "opacity": [[0, 1], [1, 0]]}
    path = write(
        pictures={"half.png": [400, 100]},
        puppets={"ghost": [ghost]},
        layers=[{"picture": "half.png", "parts": [part]} | fields],
    )
    coverages = {tmp_path / "half.png": read_planes(tmp_path / "half.png").coverage}
    triangles = meshes_of(read_animation(path), coverages)[0]
    assert (len(triangles.solid), len(triangles.soft)) == (6 * solid, 6 * soft)


@pytest.mark.parametrize(
    ("name", "options", "size"),
    [("a.png", {}, (9, 61)), ("a.webp", {"lossless": True}, (9, 61)), ("a.webp", {}, (5, 31))],
)
def test_colour_is_halved_only_where_the_file_has_halved_it(tmp_path, name, options, size):
    Image.new("RGBA", (9, 61), (200, 40, 90, 128)).save(tmp_path / name, **options)
    luma, chroma, _ = read_planes(tmp_path / name)
    assert (chroma.size, len(chroma.data)) == (size, 2 * size[0] * size[1])
    assert [*luma.data[-2:], *chroma.data[-2:]] == pytest.approx([94, 128, 126, 204], abs=2)
