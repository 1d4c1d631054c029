"""Slopes from shading, when the lights are not known: uncalibrated photometric stereo.

On a matt surface, a photograph divided by the mean of the set is 1 + light · slope, whatever the surface's
colour. So the set has two principal components, which are the slopes across and down, mixed in an unknown
way. Only one way of unmixing them has no curl, as the slopes of a real surface must. That leaves open how
deep the relief is, and which way is out.

Directions here are across and down the picture. A "slope" is the normal's (x, y) divided by its z.
"""

import numpy as np
from numpy.typing import NDArray

from kiosk.exhibit.frozen import frozen
from kiosk.layout.pictures.alignment import Plane, blurred

# One plane for each photograph, in linear light.
Stack = NDArray[np.float32]

# The root mean square of the slopes that the lamp shows best.
_STEEPNESS = 0.42
# The depth is chosen within what a light from 20 to 70 degrees above the surface would mean.
_LOWEST = 2.7
_HIGHEST = 0.36


@frozen
class Lighting:
    """What a small copy of the set tells about its lights."""

    # For each photograph, the way to its light as (x, y) over z, less `centre`, which is their mean.
    lights: NDArray[np.float32]
    centre: NDArray[np.floating]
    # For each photograph, its exposure and the torch's pool of light, to be divided out.
    pools: Stack
    # How much fine shading changes along the lights' main direction, and across it. 0.1 is a tenth.
    shading: tuple[float, float]
    # The curl that is left, as a share of what a wrong unmixing has. Near 1, the shading is no surface's.
    curl: float

    @property
    def spread(self) -> float:
        """How far the lights lie from their centre."""
        return _typical_length(self.lights)


def subject(mean: Plane, bright: float) -> Plane:
    """From 0 where it is far darker than `bright`, such as on a black cloth, to 1."""
    share: Plane = np.clip((mean / (bright + 1e-6) - 0.015) / 0.045, 0, 1)
    return share


def find_lighting(stack: Stack) -> Lighting:
    exposures = stack.mean((1, 2), keepdims=True)
    mean = (stack / exposures).mean(0) * exposures.mean()
    bright = float(np.percentile(mean, 97))
    seen = subject(mean, bright)
    inside = blurred(seen, 2) > 0.97
    ratios = stack / (mean + 1e-6)
    pools = np.stack([_pool(plane, seen) for plane in ratios])
    if inside.sum() < 400:
        return Lighting(np.zeros((len(stack), 2), np.float32), np.zeros(2), pools, (0, 0), 1)
    ratios /= pools
    ratios = ratios / (ratios.mean(0) + 1e-6) - 1
    fine = np.stack([_fine(plane) for plane in ratios])
    samples = fine[:, inside]
    variances, axes = np.linalg.eigh(samples @ samples.T / samples.shape[1])
    mixed = axes[:, :-3:-1]
    along, across = np.sqrt(np.maximum(variances[:-3:-1], 0) / len(stack))
    components = np.einsum("kc,kyx->cyx", mixed, fine)
    # On a smooth surface the finest detail is only the camera's noise, so a softer look is tried too.
    looks = (components, np.stack([blurred(plane, 2) for plane in components]))
    candidates = (_without_curl(look, inside) for look in looks)
    unmixing, curl = min(candidates, key=lambda candidate: candidate[1])
    lights = mixed @ np.linalg.pinv(unmixing)
    slopes = np.einsum("ck,kyx->cyx", np.linalg.pinv(lights), ratios) * seen
    lean = _typical_length(lights) + 1e-9
    lights *= np.clip(lean * _typical_length(slopes[:, inside].T) / _STEEPNESS, _HIGHEST, _LOWEST) / lean
    lights *= 1 if _outwardness(lights, ratios, pools, subject(mean, 3 * bright)) >= 0 else -1
    # Shading that the mean itself has comes from the side that the lights have in common.
    shared = _fine(np.log(mean + 0.02 * bright))[inside]
    centre = np.linalg.lstsq((np.linalg.pinv(lights) @ samples).T, shared, rcond=None)[0]
    return Lighting(lights.astype(np.float32), centre, pools, (float(along), float(across)), curl)


def _pool(ratio: Plane, seen: Plane) -> Plane:
    wide = max(ratio.shape) / 9
    capped = np.minimum(ratio, 4 * np.average(ratio, weights=seen + 1e-6))
    pool = blurred(capped * seen, wide) / (blurred(seen, wide) + 1e-6)
    floored: Plane = np.maximum(pool, 0.03 * pool.mean() + 1e-6)
    return floored


def _fine(plane: Plane) -> Plane:
    """The lights are told from fine detail alone, which an uneven torch cannot imitate."""
    smooth = blurred(plane, 1)
    return smooth - blurred(smooth, max(plane.shape) / 60)


def _typical_length(vectors: NDArray[np.floating]) -> float:
    return float(np.sqrt((vectors**2).sum(1).mean()))


def _without_curl(mixed: Stack, inside: NDArray[np.bool_]) -> tuple[NDArray[np.float64], float]:
    first_down, first_across = np.gradient(mixed[0])
    second_down, second_across = np.gradient(mixed[1])
    terms = np.stack([change[inside] for change in (first_down, second_down, -first_across, -second_across)])
    terms = terms.astype(np.float64)
    # Measured against each component's own size, or the weaker one would always seem to have least curl.
    pair = (terms[:2] @ terms[:2].T + terms[2:] @ terms[2:].T) + 1e-12 * np.eye(2)
    whiten = np.kron(np.eye(2), np.linalg.inv(np.linalg.cholesky(pair)))
    terms = whiten @ terms
    # The edges of shadows obey no such rule, so the sharpest changes count for less.
    size = (terms**2).sum(0)
    terms /= np.sqrt(size + 2 * np.median(size) + 1e-18)
    curls, ways = np.linalg.eigh(terms @ terms.T)
    return (whiten.T @ ways[:, 0]).reshape(2, 2), float(curls[0] / (curls[1] + 1e-18))


def _outwardness(
    lights: NDArray[np.float64], ratios: NDArray[np.floating], pools: Stack, seen: Plane
) -> float:
    """Positive if the relief is the right way out. Lights from the opposite sides would fit dents as well.

    Two things tell them apart. A specimen is brighter on the side that faces the light, or is nearer to it.
    And shadows fall in hollows, so there the darkest photograph is darker than the slope alone explains.
    """
    solve = np.linalg.pinv(lights)
    slopes = np.einsum("ck,kyx->cyx", solve, ratios) * seen
    level = pools / ((pools * seen).sum((1, 2), keepdims=True) / seen.sum())
    form = np.einsum("ck,kyx->cyx", solve, level / level.mean(0) - 1) + slopes
    down, across = np.indices(seen.shape)
    outward = np.stack([axis - (axis * seen).sum() / seen.sum() for axis in (across, down)])
    dome = _correlation(form * seen, outward * seen)
    # Normals spread apart on a bump.
    wide = max(seen.shape) / 200
    bump = np.gradient(blurred(slopes[0], wide), axis=1) + np.gradient(blurred(slopes[1], wide), axis=0)
    darkest = blurred(
        ratios.min(0) - np.einsum("kc,cyx->kyx", lights, slopes).min(0).astype(np.float32), wide
    )
    inside = blurred(seen, 3 * wide) > 0.97
    darkest = (darkest - blurred(darkest, 6 * wide))[inside]
    return dome + 2 * _correlation(bump[inside], darkest)


def _correlation(one: NDArray[np.floating], other: NDArray[np.floating]) -> float:
    return float((one * other).sum() / (np.sqrt((one**2).sum() * (other**2).sum()) + 1e-12))


def find_slopes(even: Stack, lights: NDArray[np.float32]) -> Stack:
    """Across and down, from photographs whose pools are divided out. Shadows and glints count for little."""
    ratios = even / (even.mean(0) + 1e-6)
    rows = np.column_stack([lights, np.ones(len(lights), np.float32)])
    products = np.einsum("ki,kj->kij", rows, rows).reshape(len(rows), 9)
    flat = ratios.reshape(len(rows), -1).T
    lit = np.clip(flat / 0.35, 0.15, 1) ** 2
    weights = lit
    for _ in range(2):
        normal = (weights @ products).reshape(-1, 3, 3) + 1e-4 * np.eye(3, dtype=np.float32)
        fitted = np.linalg.solve(normal, ((weights * flat) @ rows)[..., None])[..., 0]
        weights = lit / (1 + ((flat - fitted @ rows.T) / 0.2) ** 2)
    slopes = fitted[:, :2] / np.maximum(fitted[:, 2:], 0.3)
    return np.asarray(slopes.T.reshape(2, *even.shape[1:]), np.float32)
