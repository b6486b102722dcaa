"""Proposes objects from depth and colour, working from the top of the scene down.

The highest unexplained patch of points is the top of something. Each known shape is fitted under it, and is accepted
if it lies on the points and nowhere that a camera saw free space. Taking the best fit's points away then uncovers
whatever it stood on or in.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.core.colors import color_indices, color_names
from premotor.core.footprints import collides
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.tools.perception.model_fitting.initial_poses import (
    PATCH_THICKNESS,
    Pose,
    guess_mesh_poses,
    guess_primitive_poses,
)
from premotor.tools.perception.model_fitting.pose_fitting import (
    Fit,
    compute_surface_tolerance,
    fit_model,
    select_inliers,
)
from premotor.tools.perception.model_fitting.reference_views import Reference
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.point_cloud import PointCloud
from premotor.tools.perception.preprocessing.point_sets import Indices, cluster_points, fit_rectangle

_PATCH_GAP = 0.008  # m. Points that are nearer to each other are in one patch.
_MIN_PATCH_POINTS = 8  # A patch needs this many points, and a fit must explain as many of them.
_MIN_FIT_POINTS = 25
_MIN_RIVAL_SHARE = 0.8  # A fit stays a candidate if it explains this share of the points that the best one does.
_NEARBY_DISTANCE = 0.008  # m. Points this near to a fit are no sign of another object.
_UNIFORM_COLOR_SHARE = 0.8  # If a patch's main colour covers less, that colour's part is also tried on its own.
_MIN_UNCHANGED_SHARE = 0.9  # An expected object is unchanged only if it explains this share of its patch.
_TOP_NOISE_SHARE = 0.6  # Noise raises a patch's highest point, by about this share of the noise margin.

# Giving up early in noisy depth, where fitting is slow.
_MAX_CLUSTER_FAILURES = 3  # The search of a cluster ends after this many patches that no shape fits.
# In exact depth the search goes on after that many, and only skips the points directly under each further one.
_MAX_INITIAL_FAILURES = 10  # After this many with no fit at all, the table is taken to have no built-in type.
_MAX_FOREIGN_COLOR_SHARE = 0.5  # A type is not tried on a patch with more of colours that the type lacks,
_MIN_PLAIN_COLOR_SHARE = 0.5  # nor a plain-coloured type on a patch whose main colour covers less,
_MAX_PATCH_WIDTH_RATIO = 2.3  # nor any on a patch that is this many times as wide as the type,
_PATCH_WIDTH_MARGIN = 0.01  # plus this many metres.

# The heights at which a model may stand, in metres.
_MAX_SINK = 0.006  # Its bottom may seem to be this far under the table,
_SNAP_HEIGHT = 0.002  # and up to this height it is put on the table.
_MAX_FLOOR_HEIGHT = 0.007  # A built-in type stands no higher than this on a container's floor,
_MIN_SOLID_HEIGHT = 0.018  # and no lower than this on a solid.
_HIDDEN_TOP_GAPS = (0.001, 0.035)  # An object whose bottom is so far above a patch may hide the true top,
_HIDDEN_TOP_MARGIN = 0.01  # if the patch's middle is no farther than this outside it.
_MAX_MESH_WIDTH_RATIO = 2  # A mesh is not tried if it is this many times as wide as the cluster's diagonal,
_MESH_WIDTH_MARGIN = 0.04  # plus this many metres.

_LOOK_ALIKE_SIMILARITY = 0.8  # Above this, appearance cannot be trusted to tell two meshes apart.
_SAME_SIZE = 0.002  # m. Sides that differ by less than the spacing of a reference's points count as equal.


@dataclass(frozen=True, eq=False)
class Proposal:
    """A set of points that may be one object.

    Attributes:
        indices: Its points in the cloud.
        nearby_indices: Those and the points just beside them, which are no sign of another object.
        fits: The shapes that could explain them, best first.
        is_unchanged: Whether it is an expected object at its place and in its colour. No other shape was then tried.
    """

    indices: Indices
    nearby_indices: Indices
    fits: list[Fit]
    is_unchanged: bool = False


def propose_objects(
    cloud: PointCloud,
    references: Sequence[Reference],
    available: Mask | None = None,
    expected: Sequence[SceneObject] = (),
) -> list[Proposal]:
    """Fit the models to the cloud, from the top down.

    Args:
        cloud: The points above the table.
        references: The models to try.
        available: For each point, whether it may be used. By default all may.
        expected: The objects as they were last known. One that is still in its place saves the search.

    Returns:
        The proposals, highest first. Points that no model explains are in none of them.
    """
    proposals: list[Proposal] = []
    untried = np.ones(len(cloud.points), bool)
    available = untried.copy() if available is None else available.copy()
    failures = Counter[int]()
    has_meshes = any(reference.is_free_form for reference in references)
    while (untried & available).any():
        seed, patch = _find_highest_patch(cloud, untried & available)
        if len(patch) < _MIN_PATCH_POINTS:
            untried[patch] = False
            continue
        above = [proposal.fits[0] for proposal in proposals]
        unchanged = _fit_unchanged(cloud, references, patch, available, above, expected)
        if fits := unchanged or _fit_patch(cloud, references, patch, available, above):
            best = fits[0]
            pose = Pose(best.position, best.yaw)
            nearby, _ = select_inliers(cloud, best.reference, pose, available, _NEARBY_DISTANCE)
            proposals.append(Proposal(best.indices, nearby, fits, is_unchanged=bool(unchanged)))
            available[best.indices] = False
            if available[patch].sum() > len(patch) - _MIN_PATCH_POINTS:
                untried[patch] = False
        else:
            untried[patch] = False
            label = cloud.cluster_labels[seed]
            failures[label] += 1
            if cloud.is_exact:
                if failures[label] >= _MAX_CLUSTER_FAILURES:
                    untried[_select_sides_under(cloud, patch)] = False
                continue
            if failures[label] >= _MAX_CLUSTER_FAILURES:
                untried[cloud.cluster_labels == label] = False
            if not proposals and failures.total() >= _MAX_INITIAL_FAILURES and not has_meshes:
                break
    return proposals


def propose_at(cloud: PointCloud, reference: Reference, obj: SceneObject, available: Mask) -> Proposal | None:
    """Fit one model from an object's last known pose. Return None if the available points do not show it there."""
    fit = fit_model(cloud, reference, [Pose(np.array(obj.position), obj.yaw)], available)
    if fit is None or len(fit.indices) < _MIN_FIT_POINTS:
        return None
    nearby, _ = select_inliers(cloud, reference, Pose(fit.position, fit.yaw), available, _NEARBY_DISTANCE)
    return Proposal(fit.indices, nearby, [fit])


def _find_highest_patch(cloud: PointCloud, candidates: Mask) -> tuple[int, Indices]:
    """Return the highest of the candidate points, and the connected patch of them just under it."""
    heights = cloud.points[:, 2]
    seed = np.flatnonzero(candidates)[heights[candidates].argmax()]
    layer = np.flatnonzero(candidates & (heights > heights[seed] - PATCH_THICKNESS))
    labels = cluster_points(cloud.points[layer], _PATCH_GAP)
    return int(seed), layer[labels == labels[layer == seed]]


def _select_sides_under(cloud: PointCloud, patch: Indices) -> Indices:
    """Return the points straight under a patch. They are most likely more of the object that no model fits."""
    cluster = np.flatnonzero(cloud.cluster_labels == cloud.cluster_labels[patch[0]])
    distances = KDTree(cloud.points[patch, :2]).query(cloud.points[cluster, :2], distance_upper_bound=_PATCH_GAP)[0]
    return cluster[np.isfinite(distances)]


def _fit_unchanged(
    cloud: PointCloud,
    references: Sequence[Reference],
    patch: Indices,
    available: Mask,
    above: list[Fit],
    expected: Sequence[SceneObject],
) -> list[Fit]:
    """Fit only the built-in type that is expected at a patch, and return the fit if the object is as it was.

    A mesh, or anything as high as one, gets the whole search: only its texture may tell it from what was there.
    """
    points, tolerance = cloud.points[patch], compute_surface_tolerance(cloud)
    for obj in expected:
        is_at_patch = abs(obj.top - points[:, 2].max()) < PATCH_THICKNESS
        if not (is_at_patch and math.dist(obj.position[:2], points[:, :2].mean(axis=0)) < min(obj.size[:2]) / 2):
            continue
        if any(abs(other.model.size[2] - obj.size[2]) < PATCH_THICKNESS for other in references if other.model.mesh):
            continue
        own = [reference for reference in references if not reference.model.mesh and reference.model == type_of(obj)]
        for fit in _fit_patch(cloud, own, patch, available, above):
            is_in_place = math.dist(fit.position, obj.position) < tolerance
            explains_patch = np.isin(patch, fit.indices).mean() >= _MIN_UNCHANGED_SHARE
            if is_in_place and explains_patch and color_names(cloud.rgb[fit.indices])[0] in obj.colors:
                return [fit]
    return []


def _fit_patch(
    cloud: PointCloud, references: Sequence[Reference], patch: Indices, available: Mask, above: list[Fit]
) -> list[Fit]:
    """Fit each model with its top at the patch, clear of the fits `above`. Return the good fits, best first."""
    points, colors = cloud.points[patch], color_indices(cloud.rgb[patch])
    rectangles = [fit_rectangle(points)]
    main_color = points[colors == np.bincount(colors).argmax()]
    if len(main_color) < _UNIFORM_COLOR_SHARE * len(patch):
        rectangles.append(fit_rectangle(main_color))
    cluster = cloud.points[available & (cloud.cluster_labels == cloud.cluster_labels[patch[0]])]
    if not cloud.is_exact:  # A real table has many objects that no model fits, and fitting is slow.
        _, sides, _ = rectangles[-1]
        references = [reference for reference in references if _could_have_top(reference, colors, sides)]

    has_own_supports = any(reference.model.mesh for reference in references)
    for top in _guess_top_heights(points - (0, 0, _TOP_NOISE_SHARE * cloud.noise_margin), above):
        fits = []
        for reference in references:
            z = _compute_centre_height(reference.model, top, cluster, cloud.noise_margin, has_own_supports)
            if z is None:
                continue
            if reference.is_free_form:
                poses = guess_mesh_poses(reference, points, cluster, z)
            else:
                poses = [pose for bounds in rectangles for pose in guess_primitive_poses(reference.model, *bounds, z)]
            fit = fit_model(cloud, reference, poses, available)
            if fit and _is_acceptable(fit, patch, above):
                fits.append(fit)
        if fits:
            most = max(len(fit.indices) for fit in fits)
            rivals = [fit for fit in fits if len(fit.indices) > _MIN_RIVAL_SHARE * most]
            rivals = _drop_wrong_sizes(rivals, compute_surface_tolerance(cloud))
            return sorted(rivals, key=lambda fit: fit.error / len(fit.indices))
    return []


def _is_acceptable(fit: Fit, patch: Indices, above: list[Fit]) -> bool:
    """Whether a fit is clear of the earlier ones, and explains enough points and enough of the patch."""
    if any(collides(fit.obj, other.obj) for other in above):
        return False
    return len(fit.indices) >= _MIN_FIT_POINTS and bool(np.isin(patch, fit.indices).sum() >= _MIN_PATCH_POINTS)


def _could_have_top(reference: Reference, colors: Indices, sides: Array) -> bool:
    """Whether a built-in type has a patch's colours, and is not much too small for it. Any mesh could."""
    model = reference.model
    if reference.is_free_form:
        return True
    shares = np.bincount(colors, minlength=reference.colors.shape[1]) / len(colors)
    if shares[reference.foreign_colors].sum() > _MAX_FOREIGN_COLOR_SHARE:
        return False
    if model.colored and shares.max() < _MIN_PLAIN_COLOR_SHARE:
        return False
    return bool(sides[1] < _MAX_PATCH_WIDTH_RATIO * min(model.size[:2]) + _PATCH_WIDTH_MARGIN)


def _guess_top_heights(patch: Array, above: list[Fit]) -> list[float]:
    """List where the patch's object may end: at the bottom of a fit that hides its top, or else where it seems to."""
    top, middle = float(patch[:, 2].max()), patch[:, :2].mean(axis=0)
    min_gap, max_gap = _HIDDEN_TOP_GAPS
    for fit in reversed(above):
        size = fit.reference.model.size
        bottom = fit.position[2] - size[2] / 2
        is_over = math.dist(fit.position[:2], middle) < max(size[:2]) / 2 + _HIDDEN_TOP_MARGIN
        if is_over and min_gap < bottom - top < max_gap:
            return [bottom, top]
    return [top]


def _compute_centre_height(
    model: ObjectType, top: float, cluster: Array, noise_margin: float, has_own_supports: bool
) -> float | None:
    """Return the height of the model's centre if it could end at `top`, standing on the table, a floor or a solid.

    With `has_own_supports`, the user's meshes may be under it, and their floors and tops may be at any height.
    """
    height = model.size[2]
    bottom = top - height
    if bottom < -_MAX_SINK - noise_margin:
        return None
    if model.mesh or model.upright:
        diagonal = np.linalg.norm(np.ptp(cluster[:, :2], axis=0))
        if min(model.size[:2]) > _MAX_MESH_WIDTH_RATIO * diagonal + _MESH_WIDTH_MARGIN:
            return None
    elif not has_own_supports and _MAX_FLOOR_HEIGHT + noise_margin < bottom < _MIN_SOLID_HEIGHT:
        return None
    return height / 2 + (bottom if bottom > _SNAP_HEIGHT + noise_margin / 2 else 0.0)


def _drop_wrong_sizes(fits: list[Fit], tolerance: float) -> list[Fit]:
    """Among meshes that look alike and differ in size, keep only the one that explains the points best.

    Naming compares crops that are scaled to one size, so it cannot tell a short screw from a long one.

    Args:
        fits: The candidates for one object.
        tolerance: How far from a surface a point on it may lie, in metres. A point that a fit leaves out costs this.
    """
    total = len(np.unique(np.concatenate([fit.indices for fit in fits])))

    def compute_cost(fit: Fit) -> float:
        return fit.error * len(fit.indices) + tolerance * (total - len(fit.indices))

    selected: list[Fit] = []
    for fit in sorted(fits, key=compute_cost):
        if not any(_differ_only_in_size(fit.reference, better.reference) for better in selected):
            selected.append(fit)
    return selected


def _differ_only_in_size(first: Reference, second: Reference) -> bool:
    """Whether two references are meshes of different sizes whose views have similar colours and embeddings."""
    if not (first.model.mesh and second.model.mesh):
        return False
    if np.abs(np.sort(first.model.size) - np.sort(second.model.size)).max() < _SAME_SIZE:
        return False
    shared_color = np.minimum(first.colors.mean(axis=0), second.colors.mean(axis=0)).sum()
    similarity = (first.embeddings @ second.embeddings.T).max(axis=1).mean()
    return bool(min(shared_color, similarity) >= _LOOK_ALIKE_SIMILARITY)
