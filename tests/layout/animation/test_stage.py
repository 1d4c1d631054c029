import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import pytest
from PIL import Image

BLUE, WHITE, RED, GREEN = (0, 0, 255), (255, 255, 255), (255, 0, 0), (0, 255, 0)
BOX = [0, 0, 8, 8]


def test_the_stage_in_a_real_gles2_context(write: Callable[..., Path], tmp_path: Path) -> None:
    spark = {
        "box": BOX,
        "count": 1,
        "during": [1, 1],
        "life": 1,
        "source": [[0, 1400, 200]],
        "size": [200, 200],
    }
    path = write(
        layers=[
            {
                "picture": "white.png",
                "wash": [[0, 1, 0, 0, 1]],
                "parts": [{"box": BOX, "place": [-900, -900, 4000, 4000]}],
            },
            {"picture": "white.png", "puppet": "box", "parts": [{"box": BOX, "place": [0, 0, 400, 450]}]},
            {"picture": "white.png", "wash": [[0, 0, 1, 0, 1]], "particles": spark},
            # A veil that fades from solid to half, and a solid patch in front of it.
            {
                "picture": "white.png",
                "opacity": [[0, 1], [2, 0.5]],
                "parts": [{"box": BOX, "place": [0, 600, 400, 100]}],
            },
            {
                "picture": "white.png",
                "wash": [[0, 0, 1, 0, 1]],
                "parts": [{"box": BOX, "place": [200, 600, 400, 100]}],
            },
        ]
    )
    probe = Path(__file__).with_name("probe.py")
    run = subprocess.run(
        [sys.executable, probe, path, tmp_path, "0", "2", "1.3", "0"],
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert run.stdout.splitlines() == [
        "OpenGL ES 2.0",
        "the graphics driver rejected the replay shader",
        "0 textures kept",
    ], run.stderr
    start, end, sparking, rewound = (Image.open(tmp_path / f"{index}.png") for index in range(4))

    # The stage covers pixels 20 to 179 across and 20 to 109 down, ten stage units to a pixel.
    assert [start.getpixel(spot) for spot in ((19, 100), (180, 100), (100, 19), (100, 110))] == [BLUE] * 4
    assert [start.getpixel(spot) for spot in ((20, 100), (179, 100), (100, 20), (100, 109))] == [RED] * 4
    assert [start.getpixel((40, 40)), start.getpixel((120, 40))] == [WHITE, RED]
    assert [end.getpixel((40, 40)), end.getpixel((120, 40))] == [RED, WHITE]
    assert [start.getpixel((160, 40)), sparking.getpixel((160, 40))] == [RED, GREEN]
    assert [start.getpixel((30, 85)), start.getpixel((50, 85))] == [WHITE, GREEN]
    assert end.getpixel((30, 85)) == pytest.approx((255, 128, 128), abs=1)
    assert end.getpixel((50, 85)) == GREEN
    assert rewound.tobytes() == start.tobytes()
