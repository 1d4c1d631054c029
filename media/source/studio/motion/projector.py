"""Saves replays, and takes frames from them with the kiosk's own stage."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from kiosk.layout.animation import read_animation
from kiosk.layout.animation.meshes import meshes_of
from kiosk.layout.pictures.colour import DecodedPicture
from kiosk.layout.pictures.planes import split_planes
from kiosk.layout.pictures.worker import plane_pixels
from studio.job import Job
from studio.motion.hiding import skip_hidden
from studio.motion.reel import Reel
from studio.motion.scene import Scene
from studio.motion.subject import subject_track
from studio.relief.view import Field


def save_replays(job: Job, scenes: Mapping[str, Scene]) -> None:
    """Write replays/<name>.json and the pictures that they share; or, for a preview, a strip of each."""
    if job.preview:
        for name, scene in scenes.items():
            job.save(f"replays/{name}", strip(scene, np.linspace(0, scene.times[-1], 20).tolist()), 0)
        return
    reels = {name: skip_hidden(scene.record()) for name, scene in scenes.items()}
    pictures = {picture.name: picture for reel in reels.values() for picture in reel.pictures.values()}
    for name, picture in pictures.items():
        replace(job, folder=job.folder / "replays").save(name, picture.pixels, picture.kilobytes)
    for name, reel in reels.items():
        path = job.folder / "replays" / f"{name}.json"
        path.write_text(reel.text(), encoding="utf-8")
        reel.settings["subject"] = subject_track(read_animation(path), reel.cast)
        path.write_text(reel.text(), encoding="utf-8")


def strip(scene: Scene, moments: Sequence[float], columns: int = 4, width: int = 480) -> Field:
    """A contact sheet, each frame marked with its time."""
    size = width, width * 9 // 16
    cells = [
        cv2.resize(frame, size, interpolation=cv2.INTER_AREA)
        for frame in frames(skip_hidden(scene.record()), moments, width * 2)
    ]
    for cell, seconds in zip(cells, moments, strict=True):
        cv2.putText(cell, f"{seconds:.2f}", (6, 18), cv2.FONT_HERSHEY_SIMPLEX, 0.55, (255, 255, 255), 2)
    cells += [np.zeros_like(cells[0])] * (-len(cells) % columns)
    return np.vstack([np.hstack(cells[row : row + columns]) for row in range(0, len(cells), columns)])


def still(scene: Scene, seconds: float, camera: tuple[float, float, float] | None = None) -> Field:
    """A 1200 by 800 picture from the middle of the stage, through the scene's camera or another."""
    reel = scene.record()
    if camera:
        reel.settings["camera"] = [[0, *camera]]
    (frame,) = frames(reel, [seconds], 2560)
    return cv2.resize(frame[:, 200:-200], (1200, 800), interpolation=cv2.INTER_AREA)


def frames(reel: Reel, moments: Sequence[float], width: int) -> list[Field]:
    # Kivy reads its settings, and opens a window, when it is first imported.
    for name in ("KIVY_NO_ARGS", "KIVY_NO_CONFIG", "KIVY_NO_FILELOG", "KIVY_NO_CONSOLELOG"):
        os.environ.setdefault(name, "1")
    os.environ.setdefault("KIVY_LOG_MODE", "PYTHON")
    os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")
    from kivy.core.window import Window
    from kivy.graphics import ClearBuffers, ClearColor, Fbo

    from kiosk.screen.ui.stage import Stage
    from kiosk.screen.ui.textures import upload

    if Window is None:
        raise RuntimeError("frames need OpenGL; on Debian, install libegl1 and libgl1")
    with tempfile.TemporaryDirectory() as folder:
        sprites = {}
        coverages = {}
        for file, picture in reel.pictures.items():
            Path(folder, file).touch()
            image = Image.frombytes("RGBA", picture.size, picture.pixels.tobytes())
            planes = split_planes(DecodedPicture(image), halve_chroma=False)
            sprites[Path(folder, file)] = tuple(upload(plane) for plane in plane_pixels(planes))
            coverages[Path(folder, file)] = planes.coverage
        path = Path(folder, "reel.json")
        path.write_text(reel.text(), encoding="utf-8")
        animation = read_animation(path)
    height = width * 9 // 16
    fbo, stage = Fbo(size=(width, height), with_depthbuffer=True), Stage()
    for instruction in (ClearColor(0, 0, 0, 1), ClearBuffers(clear_depth=True), stage.group):
        fbo.add(instruction)
    stage.load(animation, sprites, meshes_of(animation, coverages))
    stage.place(0, 0, width, height)
    taken = []
    for seconds in moments:
        stage.show(seconds)
        fbo.draw()
        taken.append(np.frombuffer(fbo.pixels, np.uint8).reshape(height, width, 4)[::-1, :, :3].copy())
    stage.release()
    return taken
