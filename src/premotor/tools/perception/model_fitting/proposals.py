"""Proposes objects from depth and colour, from the top down.

The highest unexplained patch is the top of something. Each catalogue shape is fitted under it and kept if it lies on
the points and nowhere that a camera saw through. Taking the best one's points away uncovers what it stood on or in.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.colors import color_indices
from premotor.core.footprints import clash
from premotor.core.geometry import convex_outline
from premotor.core.scene import SceneObject
from premotor.tools.perception.model_fitting import initial_poses
from premotor.tools.perception.model_fitting.reference_views import Reference
from premotor.tools.perception.preprocessing.point_cloud import Cloud, clusters

ON_SURFACE = 0.0035
_MIN_POINTS = 25
_MAX_FAILURES = 3
"""In a real camera's clump of points, the search ends after this many patches that no shape fits."""
_MAX_FIRST_FAILURES = 10
"""After this many with no fit at all, the table is taken to have none of the built-in types."""
_LOOK_ALIKE = 0.8
"""The similarity of two meshes' views above which appearance cannot be trusted to tell them apart."""
_SAME_SIZE = 0.002
"""Metres. Sides that differ by less than the spacing of a reference's points count as equal."""


@dataclass(frozen=True, eq=False)
class Fit:
    """A shape at a pose, and the indices of the cloud's points that lie on it."""

    reference: Reference
    position: Array
    yaw: float
    points: Any
    error: float

    def distances(self, points: Array) -> Array:
        """From its surface, up to 2 cm."""
        return np.array(self.reference.tree.query((points - self.position) @ _turn(self.yaw), 1, 0, 2, 0.02)[0])

    @property
    def thing(self) -> SceneObject:
        (x, y, z), model = self.position, self.reference.model
        return model.at(x, y, z - model.size[2] / 2, math.remainder(self.yaw, math.tau))


@dataclass(frozen=True, eq=False)
class Proposal:
    """Some of the cloud's points, and the shapes that could explain them, the best first."""

    points: Any
    fringe: Any
    """Those points and the ones just beside them, which are no sign of another object."""
    fits: list[Fit]


def rectangle(points: Array) -> tuple[Array, Array, float]:
    """The centre, sides and yaw of the rectangle round the points, seen from above, that has the shortest perimeter.

    The smallest area would not do: for two faces of a cube, a rectangle along the diagonal has as little.
    """
    yaws = np.radians(np.arange(90))
    hull = shapely.get_coordinates(convex_outline(points))
    turned = np.stack([hull @ [np.cos(yaws), np.sin(yaws)], hull @ [-np.sin(yaws), np.cos(yaws)]])
    low, high = turned.min(axis=1), turned.max(axis=1)
    best = (high - low).sum(axis=0).argmin()
    centre, sides = _turn(yaws[best])[:2, :2] @ (low + high)[:, best] / 2, (high - low)[:, best]
    return (
        (centre, sides, float(yaws[best])) if sides[0] >= sides[1] else (centre, sides[::-1], yaws[best] - math.pi / 2)
    )


def _turn(yaw: float) -> Array:
    return np.array([[math.cos(yaw), -math.sin(yaw), 0], [math.sin(yaw), math.cos(yaw), 0], [0, 0, 1]])


def propose(cloud: Cloud, references: Sequence[Reference], free: Any = True) -> list[Proposal]:
    """Every shape fitted to the `free` points, from the top down. Points that none explains are in no proposal."""
    proposals: list[Proposal] = []
    free, untried = np.ones(len(cloud.points), bool) & free, np.ones(len(cloud.points), bool)
    heights, failures = cloud.points[:, 2], Counter[int]()
    has_meshes = any(each.model.mesh for each in references)
    while (untried & free).any():
        seed = np.flatnonzero(untried & free)[heights[untried & free].argmax()]
        slab = np.flatnonzero(untried & free & (heights > heights[seed] - initial_poses.SLAB))
        labels = clusters(cloud.points[slab], 0.008)
        slab = slab[labels == labels[slab == seed]]
        fits = _fits(cloud, references, slab, free, proposals) if len(slab) >= 8 else []
        if fits:
            best = fits[0]
            proposals.append(
                Proposal(best.points, _on(cloud, best.reference, best.position, best.yaw, free, 0.008)[0], fits)
            )
            free[best.points] = False
        if not fits or free[slab].sum() > len(slab) - 8:
            untried[slab] = False
        if not fits and len(slab) >= 8 and not cloud.is_exact:
            failures[clump := cloud.clumps[seed]] += 1
            if failures[clump] >= _MAX_FAILURES:
                untried[cloud.clumps == clump] = False
            if not proposals and failures.total() >= _MAX_FIRST_FAILURES and not has_meshes:
                break
    return proposals


def _fits(cloud: Cloud, references: Sequence[Reference], slab: Any, free: Any, above: list[Proposal]) -> list[Fit]:
    colors = color_indices(cloud.rgb[slab])
    same_color = slab[colors == np.bincount(colors).argmax()]
    patches = [rectangle(cloud.points[part]) for part in [slab, same_color][: 1 + (len(same_color) < 0.8 * len(slab))]]
    clump = cloud.points[free & (cloud.clumps == cloud.clumps[slab[0]])]
    if not cloud.is_exact:  # A real table has many things that no model fits, and fitting is slow.
        references = [each for each in references if _could_be_top_of(each, colors, patches[-1][1])]
    for top in _tops(cloud.points[slab] - (0, 0, 0.6 * cloud.slack), [proposal.fits[0] for proposal in above]):
        fits: list[Fit] = []
        for reference in references:
            if (z := _height(reference, top, clump, cloud.slack)) is not None:
                if reference.model.mesh:
                    poses = initial_poses.starts(reference, cloud.points[slab], clump, z)
                else:
                    poses = [(np.array([*xy, z]), yaw) for patch in patches for xy, yaw in _starts(reference, *patch)]
                fits += filter(None, [_fit(cloud, reference, poses, free)])
        fits = [fit for fit in fits if not any(clash(fit.thing, other.fits[0].thing) for other in above)]
        if fits := [fit for fit in fits if len(fit.points) >= _MIN_POINTS and np.isin(slab, fit.points).sum() >= 8]:
            most = max(len(fit.points) for fit in fits)
            good = [fit for fit in fits if len(fit.points) > 0.8 * most]
            good = _best_sizes(good, ON_SURFACE + cloud.slack / 2)
            return sorted(good, key=lambda fit: fit.error / len(fit.points))
    return []


def _could_be_top_of(reference: Reference, colors: Any, sides: Array) -> bool:
    """Whether a built-in type has a patch's colours, and is not much too small for it. Any mesh could."""
    model = reference.model
    if model.mesh:
        return True
    shares = np.bincount(colors, minlength=reference.colors.shape[1]) / len(colors)
    if shares[reference.colors.max(axis=0) < 0.01].sum() > 0.5 or (model.colored and shares.max() < 0.5):
        return False
    return bool(sides[1] < 2.3 * min(model.size[:2]) + 0.01)


def _best_sizes(fits: list[Fit], tolerance: float) -> list[Fit]:
    """Among meshes that look alike and differ in size, keep only the one that explains the points best.

    Naming compares crops that are scaled to one size, so it cannot tell a short screw from a long one.

    Args:
        fits: The candidates for one object.
        tolerance: How far from a surface a point on it may lie, in metres. A point that a fit leaves out costs this.
    """
    total = len(np.unique(np.concatenate([fit.points for fit in fits])))

    def cost(fit: Fit) -> float:
        return fit.error * len(fit.points) + tolerance * (total - len(fit.points))

    kept: list[Fit] = []
    for fit in sorted(fits, key=cost):
        if not any(_differ_only_in_size(fit.reference, better.reference) for better in kept):
            kept.append(fit)
    return kept


def _differ_only_in_size(first: Reference, second: Reference) -> bool:
    """Whether two references are meshes of different sizes whose views have like colours and like embeddings."""
    if not (first.model.mesh and second.model.mesh):
        return False
    if np.abs(np.sort(first.model.size) - np.sort(second.model.size)).max() < _SAME_SIZE:
        return False
    shared_color = np.minimum(first.colors.mean(axis=0), second.colors.mean(axis=0)).sum()
    similarity = (first.embeddings @ second.embeddings.T).max(axis=1).mean()
    return bool(min(shared_color, similarity) >= _LOOK_ALIKE)


def _tops(slab: Array, above: list[Fit]) -> list[float]:
    """Where the slab's object may end: at the base of something that hides its top, or else where it seems to."""
    top, middle = float(slab[:, 2].max()), slab[:, :2].mean(axis=0)
    sizes = [(fit.position, fit.reference.model.size) for fit in above]
    bases = [at[2] - size[2] / 2 for at, size in sizes if math.dist(at[:2], middle) < max(size[:2]) / 2 + 0.01]
    return [*[base for base in bases if 0.001 < base - top < 0.035][-1:], top]


def _height(reference: Reference, top: float, clump: Array, slack: float) -> float | None:
    """Of the shape's centre, if it could end at that top: on the table, on a container's floor, or on a solid."""
    height = reference.model.size[2]
    bottom = top - height
    if bottom < -0.006 - slack or (0.007 + slack < bottom < 0.018 and not reference.model.mesh):
        return None
    if min(reference.model.size[:2]) > 2 * np.linalg.norm(np.ptp(clump[:, :2], axis=0)) + 0.04 and reference.model.mesh:
        return None
    return height / 2 + (bottom if bottom > 0.002 + slack / 2 else 0.0)


def _fit(cloud: Cloud, reference: Reference, poses: list[tuple[Array, float]], free: Any) -> Fit | None:
    placed = np.concatenate([reference.sample[:150] @ _turn(yaw).T + position for position, yaw in poses])
    wrong = cloud.seen_through(placed).reshape(len(poses), -1).mean(axis=1)
    best, mesh = None, bool(reference.model.mesh)
    for tries, index in enumerate(np.argsort(wrong, kind="stable")[: 8 if mesh else 3]):
        if wrong[index] > (0.3 if mesh else min(0.25, wrong.min() + 0.03)) or (best and tries > 2):
            break
        position, yaw = _refine(cloud, reference, poses[index][0], poses[index][1], free)
        if cloud.seen_through(reference.sample @ _turn(yaw).T + position).mean() < 0.02:
            points, error = _on(cloud, reference, position, yaw, free, ON_SURFACE + cloud.slack / 2)
            if not best or len(points) > len(best.points):
                best = Fit(reference, position, yaw, points, error)
    return best


def _starts(reference: Reference, centre: Array, sides: Array, yaw: float) -> Iterator[tuple[Array, float]]:
    """Poses that put the shape's top on the patch: in its middle, or in a corner when the sizes differ."""
    model = reference.model
    grip = model.grip
    if model.round or not model.flat:
        symmetric = model.round and not (grip and grip.across)
        yaws = [0.0] if symmetric else list(np.arange(0, math.tau if model.round else math.pi, math.pi / 12))
    else:
        symmetric, yaws = False, [yaw] if model.size[0] == model.size[1] else [yaw, yaw + math.pi / 2]
    for turned in yaws:
        own = np.array(model.size[:2][:: 1 if turned == yaw else -1])
        slack = (sides - own) / 2
        cornered = np.abs(slack).max() > 0.004 and (model.flat or symmetric)
        if not cornered or (slack < own / 4).all():  # The middle of a much larger patch would straddle two objects.
            yield centre, float(turned)
        if cornered:
            for signs in ((1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (-1, 0)):
                yield centre + _turn(yaw)[:2, :2] @ (slack * signs), float(turned)


def _near(cloud: Cloud, reference: Reference, position: Array, free: Any) -> Any:
    low, high = reference.tree.mins, reference.tree.maxes
    reach = math.hypot(*np.maximum(-low, high)[:2]) + 0.008
    return np.flatnonzero(free & (np.abs(cloud.points - position) < (reach, reach, high[2] + 0.005)).all(axis=1))


def _on(cloud: Cloud, reference: Reference, position: Array, yaw: float, free: Any, within: float) -> tuple[Any, float]:
    """The free points on the shape's surface, and their mean distance from it."""
    near = _near(cloud, reference, position, free)
    distances = reference.tree.query((cloud.points[near] - position) @ _turn(yaw), distance_upper_bound=within)[0]
    close = np.isfinite(distances)
    return near[close], float(distances[close].mean()) if close.any() else math.inf


def _refine(cloud: Cloud, reference: Reference, position: Array, yaw: float, free: Any) -> tuple[Array, float]:
    """Iterative closest point, in x, y and yaw."""
    near = _near(cloud, reference, position, free)
    points = cloud.points[near[:: 1 + len(near) // 500]]
    for within in (0.016, 0.012, 0.008) * bool(reference.model.mesh) + (0.008, 0.006, 0.005, 0.004, 0.003, 0.003):
        local = (points - position) @ _turn(yaw)
        distances, nearest = reference.tree.query(local, distance_upper_bound=within)
        close = np.isfinite(distances)
        if close.sum() < 10:
            break
        seen, normals = local[close], reference.normals[nearest[close]]
        misses = ((seen - reference.points[nearest[close]]) * normals).sum(axis=1)
        slopes = np.c_[normals[:, :2], (seen[:, 0] * normals[:, 1] - seen[:, 1] * normals[:, 0]) / 0.04]
        dx, dy, turn = np.linalg.solve(slopes.T @ slopes + 2 * np.eye(3), slopes.T @ misses)
        position, yaw = position + _turn(yaw) @ (dx, dy, 0), yaw + turn / 0.04
    return position, yaw
