"""Plays an animation in a real OpenGL ES 2.0 context and saves frames: probe.py FILE FOLDER SECONDS...

It is a program of its own because the kind of context is fixed when Kivy opens its window.
"""

import ctypes
import gc
import os
import sys
import weakref
from importlib.metadata import files
from pathlib import Path

from PIL import Image

CANVAS = (200, 130)
AREA = (20, 20, 160, 90)
# From SDL_video.h.
_VIDEO, _MAJOR, _MINOR, _PROFILE, _ES = 0x20, 17, 18, 21, 4


def ask_for_gles2() -> None:
    os.environ.update(
        SDL_VIDEODRIVER="offscreen",
        MESA_GLES_VERSION_OVERRIDE="2.0",
        KIVY_WINDOW="sdl2",
        KIVY_GL_BACKEND="sdl2",
        KIVY_NO_ARGS="1",
        KIVY_NO_CONFIG="1",
        KIVY_NO_FILELOG="1",
        KIVY_LOG_MODE="PYTHON",
    )
    library = next(file for file in files("kivy") or () if file.name.startswith("libSDL2-2"))
    sdl = ctypes.CDLL(str(library.locate()))
    sdl.SDL_Init(_VIDEO)
    for attribute, value in ((_PROFILE, _ES), (_MAJOR, 2), (_MINOR, 0)):
        sdl.SDL_GL_SetAttribute(attribute, value)


def main(file: Path, folder: Path, moments: list[float]) -> None:
    ask_for_gles2()
    from kivy.core.window import Window
    from kivy.graphics import ClearBuffers, ClearColor, Fbo, opengl

    from kiosk.layout.animation import read_animation
    from kiosk.layout.animation.meshes import meshes_of
    from kiosk.layout.pictures.planes import read_planes
    from kiosk.layout.pictures.worker import plane_pixels
    from kiosk.screen.ui import stage as staging
    from kiosk.screen.ui.textures import upload

    assert Window is not None
    print(opengl.glGetString(opengl.GL_VERSION).decode()[:13])

    gc.disable()
    animation = read_animation(file)
    planes = {path: read_planes(path) for path in animation.pictures}
    textures = {path: tuple(map(upload, plane_pixels(planes[path]))) for path in planes}
    meshes = meshes_of(animation, {path: planes[path].coverage for path in planes})
    fbo, stage = Fbo(size=CANVAS, with_depthbuffer=True), staging.Stage()
    for instruction in (ClearColor(0, 0, 1, 1), ClearBuffers(clear_depth=True), stage.group):
        fbo.add(instruction)
    stage.place(*AREA)
    stage.load(animation, textures, meshes)
    for index, seconds in enumerate(moments):
        stage.show(seconds)
        fbo.draw()
        frame = Image.frombytes("RGBA", CANVAS, fbo.pixels).transpose(Image.Transpose.FLIP_TOP_BOTTOM)
        frame.convert("RGB").save(folder / f"{index}.png")

    staging.VERTEX_SHADER = "not a shader"
    try:
        staging.Stage().load(animation, textures, meshes)
    except staging.StageUnavailable as error:
        print(error)

    stage.release()
    watched = [weakref.ref(patch.texture) for sprite in textures.values() for patch in sprite]
    textures.clear()
    print(f"{sum(texture() is not None for texture in watched)} textures kept")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), [float(moment) for moment in sys.argv[3:]])
