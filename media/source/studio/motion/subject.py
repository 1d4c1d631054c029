"""Finds the part of a replay's view that an upright screen must keep: every head, and then the remains."""

from collections.abc import Collection

import numpy as np
from scipy.ndimage import maximum_filter1d, minimum_filter1d, uniform_filter1d

from kiosk.layout.animation.frame import Frames, Uniforms
from kiosk.layout.animation.meshes import VERTEX_SIZE, meshes_of
from kiosk.layout.animation.model import STAGE_WIDTH, Animation, Cutouts
from studio.motion.joints import HEAD
from studio.motion.timing import Table, keyframes
from studio.relief.view import Field

SAMPLES_A_SECOND = 10
MARGIN = 40
# The view starts to make room this many samples before it is needed, and so never jerks.
LEAD = 5


def subject_track(animation: Animation, cast: Collection[str]) -> Table:
    """`cast` names the puppets that are animals."""
    kept = {}
    for index, (layer, mesh) in enumerate(zip(animation.layers, meshes_of(animation, {}), strict=True)):
        vertices = np.array(mesh.vertices).reshape(-1, VERTEX_SIZE)
        if isinstance(layer.content, Cutouts) and layer.content.puppet in cast:
            kept[index] = vertices[vertices[:, 4] == HEAD]
        elif layer.picture.stem.startswith("remains"):
            kept[index] = vertices

    times = np.arange(0, animation.seconds, 1 / SAMPLES_A_SECOND)
    frames = Frames(animation)
    edges = []
    for seconds in times:
        frame = frames.at(seconds)
        seen = np.concatenate([_across(vertices, frame[index]) for index, vertices in kept.items()])
        seen = seen[(seen > 0) & (seen < STAGE_WIDTH)]
        edges.append((seen.min(), seen.max()) if seen.size else (STAGE_WIDTH / 2, STAGE_WIDTH / 2))

    left, right = np.array(edges).T
    span = 2 * LEAD + 1
    left = uniform_filter1d(minimum_filter1d(left - MARGIN, span), span)
    right = uniform_filter1d(maximum_filter1d(right + MARGIN, span), span)
    return keyframes(times, np.column_stack([left, right]).clip(0, STAGE_WIDTH), 3, 0)


def _across(vertices: Field, uniforms: Uniforms) -> Field:
    """How far across the view each vertex is, by its strongest joint. A hidden layer has none."""
    if np.array(uniforms["tint"])[3] < 0.1:
        return np.empty(0)
    rows = np.array(uniforms["joints"])[2 * vertices[:, 4].astype(int)]
    moved = rows[:, 0] * vertices[:, 0] + rows[:, 1] * vertices[:, 1] + rows[:, 2]
    middle, _, zoom, _ = np.array(uniforms["view"])
    return np.asarray(STAGE_WIDTH / 2 + (moved - middle) * zoom)
