"""Draws an animation's layers, bent and moved by one GLES 2 shader.

The solid cells go first, from front to back, and the rest follow from back to front. The depth test then
spares every pixel that a solid cell hides, so the target needs a depth buffer that is cleared each frame.
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from kivy.graphics import BindTexture, Callback, ChangeState, InstructionGroup, Mesh, RenderContext
from kivy.graphics import opengl as gl
from kivy.graphics.transformation import Matrix

from kiosk.layout.animation.frame import Frames, Uniforms
from kiosk.layout.animation.meshes import Triangles
from kiosk.layout.animation.model import MOST_JOINTS, STAGE_HEIGHT, STAGE_WIDTH, Animation
from kiosk.screen.ui.textures import Sprite

VERTEX_FORMAT = [(b"point", 4, "float"), (b"first", 4, "float"), (b"second", 4, "float")]

VERTEX_SHADER = f"""
#ifdef GL_ES
precision highp float;
#endif
const vec2 STAGE = vec2({STAGE_WIDTH}.0, {STAGE_HEIGHT}.0);
attribute vec4 point;
attribute vec4 first;
attribute vec4 second;
uniform mat4 modelview_mat;
uniform mat4 projection_mat;
uniform float opacity;
uniform vec4 area;    // left, bottom, width, height in the canvas
uniform vec4 view;    // camera x, y, zoom; 1 for particles
uniform vec4 tint;
uniform vec4 wash;
uniform vec4 motion;  // ripple height, frequency, travel, scroll; or time, gravity, first and last size
uniform vec2 depth;   // of the layer's first vertex, and from each order to the next
uniform vec4 joints[{2 * MOST_JOINTS}];
varying vec2 texel;
varying vec4 gain;
varying vec3 lift;

// Each of these gives x, y and opacity.
vec3 follow(float joint) {{
    int row = 2 * int(joint + 0.5);
    vec3 rest = vec3(point.xy, 1.0);
    return vec3(dot(joints[row].xyz, rest), dot(joints[row + 1].xyz, rest), joints[row].w);
}}

vec3 cutout() {{
    vec3 moved = follow(first.x) * second.x + follow(first.y) * second.y + follow(first.z) * second.z;
    float swell = (moved.x - motion.z) * motion.y + point.y * 0.013;
    float chop = (moved.x - motion.z * 1.4) * motion.y * 1.7 - point.y * 0.021;
    moved.xy += motion.x * (0.7 * vec2(cos(swell), sin(swell)) + 0.3 * vec2(cos(chop), sin(chop)));
    return moved;
}}

vec3 particle() {{
    float age = motion.x - second.x;
    float spent = clamp(age / second.y, 0.0, 1.0);
    float angle = second.z + second.w * age;
    float size = spent > 0.0 && spent < 1.0 ? mix(motion.z, motion.w, spent) : 0.0;
    vec2 corner = mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * point.xy * size;
    vec2 middle = first.xy + first.zw * age + vec2(0.0, 0.5 * motion.y * age * age);
    return vec3(middle + corner, smoothstep(0.0, 0.15, spent) * (1.0 - smoothstep(0.5, 1.0, spent)));
}}

void main() {{
    vec3 moved;
    float order = 0.0;
    texel = point.zw;
    if (view.w > 0.5) {{
        moved = particle();
    }} else {{
        moved = cutout();
        order = first.w;
        texel.x -= motion.w;
    }}
    vec2 seen = (moved.xy - view.xy) * view.z / STAGE;
    gain = vec4(tint.rgb * (1.0 - wash.a), tint.a * moved.z * opacity);
    lift = tint.rgb * wash.rgb * wash.a;
    vec2 canvas = area.xy + area.zw * vec2(0.5 + seen.x, 0.5 - seen.y);
    gl_Position = projection_mat * modelview_mat * vec4(canvas, 0.0, 1.0);
    gl_Position.z = depth.x + depth.y * order;
}}
"""

FRAGMENT_SHADER = """
#ifdef GL_ES
precision highp float;
#endif
uniform sampler2D texture0;  // luma and alpha
uniform sampler2D chroma;
uniform vec2 chroma_share;   // how much of it the picture covers
varying vec2 texel;
varying vec4 gain;
varying vec3 lift;

void main() {
    vec2 wrapped = vec2(fract(texel.x), texel.y);
    vec2 luma = texture2D(texture0, wrapped).ra;
    vec2 hue = texture2D(chroma, wrapped * chroma_share).ra - 128.0 / 255.0;
    vec3 colour = luma.x + vec3(1.402 * hue.y, -0.344136 * hue.x - 0.714136 * hue.y, 1.772 * hue.x);
    gl_FragColor = vec4(colour * gain.rgb + lift, luma.y * gain.a);
}
"""


class StageUnavailable(Exception):
    """This graphics driver cannot run the stage's shader."""


class _Pass:
    """One layer's part in the drawing of solid cells, or of the rest."""

    def __init__(self, triangles: Triangles, sprite: Sprite, depth: list[float]) -> None:
        luma, chroma = sprite
        self.group = InstructionGroup(nocompiler=True)
        self._state = ChangeState()
        self._mesh = Mesh(
            fmt=VERTEX_FORMAT, mode="triangles", vertices=triangles.vertices, texture=luma.texture
        )
        self._instructions = (self._state, BindTexture(texture=chroma.texture, index=1), self._mesh)
        sides = zip(luma.texture.size, chroma.texture.size, strict=True)
        self._steady: Uniforms = {"depth": depth, "chroma_share": [_share(*lengths) for lengths in sides]}
        self._indices: Sequence[int] = ()

    def show(self, indices: Sequence[int], uniforms: Uniforms) -> None:
        """With no indices, it takes no draw call."""
        if indices is not self._indices:
            self._indices = indices
            self.group.clear()
            if indices:
                self._mesh.indices = indices
                for instruction in self._instructions:
                    self.group.add(instruction)
        if indices:
            self._state.changes = uniforms | self._steady


def _share(luma_length: int, chroma_length: int) -> float:
    """Half of an odd length was rounded up."""
    if chroma_length == luma_length:
        return 1.0
    return luma_length / (2 * chroma_length)


class _LayerView:
    """A layer hides what is behind it only while it is at full opacity."""

    def __init__(self, triangles: Triangles, sprite: Sprite, depth: list[float]) -> None:
        self.solid = _Pass(triangles, sprite, depth)
        self.soft = _Pass(triangles, sprite, depth)
        self._triangles = triangles

    def show(self, uniforms: Uniforms) -> None:
        opacity = uniforms["tint"][3]
        assert isinstance(opacity, float | int)
        if opacity >= 1:
            self.solid.show(self._triangles.solid, uniforms)
            self.soft.show(self._triangles.soft, uniforms)
        else:
            self.solid.show((), uniforms)
            self.soft.show(self._triangles.indices if opacity > 0 else (), uniforms)


class Stage:
    """Add `group` to a canvas, then `load`, `place` and `show`. It can be loaded any number of times."""

    def __init__(self) -> None:
        self.group = InstructionGroup()
        self._context: RenderContext | None = None
        # Kivy's optimiser would drop state changes that merely look redundant on the first frame.
        self._drawing = InstructionGroup(nocompiler=True)
        self._frames: Frames | None = None
        self._layers: list[_LayerView] = []
        self._area = [0.0, 0.0, float(STAGE_WIDTH), float(STAGE_HEIGHT)]

    def load(self, animation: Animation, sprites: Mapping[Path, Sprite], meshes: Sequence[Triangles]) -> None:
        """Shows the first frame. Each sprite is a picture's two planes."""
        self.release()
        if self._context is None:
            self._context = _compile()
        # Depth runs from 1 at the back to -1 at the front.
        step = -2 / (sum(triangles.orders for triangles in meshes) + 2)
        depth = 1 + step
        for layer, triangles in zip(animation.layers, meshes, strict=True):
            self._layers.append(_LayerView(triangles, sprites[layer.picture], [depth, step]))
            depth += step * triangles.orders
        for instruction in (
            Callback(self._begin),
            *(layer.solid.group for layer in reversed(self._layers)),
            Callback(_begin_soft),
            *(layer.soft.group for layer in self._layers),
            Callback(_end),
            # The context remembers the last textures bound, which would outlive `release`.
            BindTexture(index=1),
            BindTexture(),
        ):
            self._drawing.add(instruction)
        self._context.add(self._drawing)
        self._context["area"] = self._area
        self.group.add(self._context)
        self._frames = Frames(animation)
        self.show(0.0)

    def place(self, x: float, y: float, width: float, height: float) -> None:
        self._area = [float(x), float(y), float(width), float(height)]
        if self._context is not None:
            self._context["area"] = self._area

    def show(self, seconds: float) -> None:
        if self._frames is None or self._context is None:
            return
        for layer, uniforms in zip(self._layers, self._frames.at(seconds), strict=True):
            layer.show(uniforms)
        self._context.ask_update()

    def release(self) -> None:
        """Lets go of the meshes and textures. The compiled shader is kept for the next animation."""
        self.group.clear()
        # Meshes point back at their group, so merely dropping it would keep them until a collection.
        for layer in self._layers:
            layer.solid.group.clear()
            layer.soft.group.clear()
        self._drawing.clear()
        if self._context is not None:
            self._context.clear()
        self._frames = None
        self._layers = []

    def _begin(self, _: Callback) -> bool:
        """Like the other callbacks it answers True, or Kivy would ask for frame after frame."""
        gl.glScissor(*self._pixels())
        gl.glEnable(gl.GL_SCISSOR_TEST)
        gl.glEnable(gl.GL_DEPTH_TEST)
        gl.glDepthFunc(gl.GL_LEQUAL)
        return True

    def _pixels(self) -> tuple[int, int, int, int]:
        """The stage's left, bottom, width and height in what is being drawn to, however that is turned."""
        assert self._context
        transform = (self._context["modelview_mat"], self._context["projection_mat"])
        viewport = gl.glGetIntegerv(gl.GL_VIEWPORT)
        x, y, width, height = self._area
        start = Matrix().project(x, y, 0, *transform, *viewport)
        end = Matrix().project(x + width, y + height, 0, *transform, *viewport)
        left, right = sorted((round(start[0]), round(end[0])))
        bottom, top = sorted((round(start[1]), round(end[1])))
        return left, bottom, right - left, top - bottom


def _begin_soft(_: Callback) -> bool:
    gl.glDepthMask(False)
    return True


def _end(_: Callback) -> bool:
    gl.glDepthMask(True)
    gl.glDisable(gl.GL_DEPTH_TEST)
    gl.glDisable(gl.GL_SCISSOR_TEST)
    return True


def _compile() -> RenderContext:
    complaint = "the graphics driver rejected the replay shader"
    try:
        context = RenderContext(
            vs=VERTEX_SHADER, fs=FRAGMENT_SHADER, use_parent_projection=True, use_parent_modelview=True
        )
    except Exception as error:  # Kivy reports a failed link as a bare Exception.
        raise StageUnavailable(complaint) from error
    if not context.shader.success:
        raise StageUnavailable(complaint)
    context["chroma"] = 1
    return context
