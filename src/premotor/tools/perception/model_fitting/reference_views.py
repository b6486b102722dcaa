"""Renders views of an object type, to learn its appearance and its visible surface. They are cached on disk."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import mujoco
import numpy as np
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.core.cache import load_or_compute
from premotor.core.colors import color_shares
from premotor.core.geometry import looking_at, yaw_matrix
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import COLORS, Vec3
from premotor.robots.physics.scene_model import body_quaternion, build_model
from premotor.robots.pinhole import Camera
from premotor.robots.rendering.mujoco_renderer import choose_backend, render
from premotor.tools.perception.model_fitting import dinov2
from premotor.tools.perception.preprocessing.images import Rgb
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.point_sets import select_voxel_samples

_CACHE_VERSION = 3  # Raise it when the rendering changes.

_VIEW_COUNT = 24  # For each type, shared among its colours,
_MIN_VIEWS_PER_COLOR = 4  # but with at least this many for each.
_OBJECT_XY = (0.5, 0.0)  # m. Where the object stands.
_CAMERA_DISTANCE = 0.7  # m.
_IMAGE_SIDE = 240  # px.
_MIN_FOVY = 35  # degrees. It is widened to fit a large object,
_MAX_HALF_FOVY_SINE = 0.9  # up to this limit.
_AZIMUTH_STEP = 2.4  # rad. The golden angle spreads any number of views evenly,
_TILT_STEP = 0.618  # and so does the golden ratio, as a share of the range of tilts.
_MIN_TILT, _TILT_RANGE = 0.1, 0.9  # rad, from the vertical.
_MIN_HEIGHT = 0.0025  # m. Lower pixels are the table's.

_OCCLUSION_PERIOD = 3  # Every third view has a disc hidden.
_OCCLUDER_RADII = (0.024, 0.04)  # m.
_OCCLUDER_OFFSET_STD = 0.006  # m, from the object's centre.
_TOP_THICKNESS = 0.003  # m. On a solid, only this top layer is hidden.
_MIN_VISIBLE_PIXELS = 40  # If fewer would be left, nothing is hidden.

_POINT_SPACING = 0.002  # m.
_NORMAL_NEIGHBOURS = 8
_SAMPLE_SIZE = 400
_ABSENT_COLOR_SHARE = 0.01

_SAME_SIZE = 0.004  # m. Of two meshes whose sides differ by less,
_CLEAR_COLOR_LEAD = 0.12  # one is ruled out if the other shares so much more of an object's colours.


@dataclass(frozen=True, eq=False)
class Reference:
    """What an object type looks like, from rendered views.

    Attributes:
        model: The type.
        points: Its visible surface in its own frame, about its centre, 2 mm apart, shape (N, 3), in metres.
        embeddings: The DINOv2 embedding of each view, one in each row.
        colors: The share that each named colour has in each view, shape (views, colours).
        end_colors: For a tipped type, the mean RGB of the half that is its bottom and of its top, shape (2, 3).
    """

    model: ObjectType
    points: Array
    embeddings: Array
    colors: Array
    end_colors: Array | None = None

    @cached_property
    def tree(self) -> KDTree:
        """A search tree over `points`."""
        return KDTree(self.points)

    @cached_property
    def normals(self) -> Array:
        """The unit normal at each point. It may point inwards or outwards."""
        neighbours = self.points[self.tree.query(self.points, _NORMAL_NEIGHBOURS)[1]]
        neighbours -= neighbours.mean(axis=1, keepdims=True)
        return np.linalg.eigh(neighbours.transpose(0, 2, 1) @ neighbours)[1][:, :, 0]

    @cached_property
    def sample(self) -> Array:
        """A fixed random subset of `points`, in random order."""
        return self.points[np.random.default_rng(0).permutation(len(self.points))[:_SAMPLE_SIZE]]

    @property
    def is_free_form(self) -> bool:
        """Whether its top need not be a simple shape over its centre, as that of an upright built-in type is."""
        return bool(self.model.mesh or self.model.upright)

    @property
    def foreign_colors(self) -> Mask:
        """For each named colour, whether no view shows it."""
        return self.colors.max(axis=0) < _ABSENT_COLOR_SHARE


@cache
def load_reference(model: ObjectType) -> Reference:
    """Load a type's reference views from the disk cache, or render them if they are not there."""
    upright = model.upright or model
    identity: object = (upright.mesh, upright.size, choose_backend() == "software") if upright.mesh else upright
    if model.side_down:
        identity = (identity, model.side_down)
    return Reference(
        model, **load_or_compute("views", (_CACHE_VERSION, dinov2.MODEL, identity), lambda: _render_views(model))
    )


def is_ruled_out_by_color(reference: Reference, references: Sequence[Reference], shares: Array) -> bool:
    """Whether another mesh of the same size and outline has an object's colours clearly better.

    Packages of one shape differ mainly in colour, to which DINOv2 pays little attention.

    Args:
        reference: The candidate. One that is tipped over shows other colours, and is never ruled out.
        references: All that the object could be.
        shares: The share that each named colour has of the object's pixels.
    """

    def measure_overlap(candidate: Reference) -> float:
        return float(np.minimum(candidate.colors.mean(axis=0), shares).sum())

    size = np.sort(reference.model.size)
    return not reference.model.upright and any(
        other.model.mesh
        and other.model.round == reference.model.round
        and np.abs(np.sort(other.model.size) - size).max() < _SAME_SIZE
        and measure_overlap(other) > measure_overlap(reference) + _CLEAR_COLOR_LEAD
        for other in references
    )


def _render_views(model: ObjectType) -> dict[str, Array]:
    """Render the type at random yaws from cameras spread over a dome, and return the arrays of a `Reference`."""
    rng = np.random.default_rng(0)
    colors = list(COLORS) if model.colored else [model.color]
    half_fovy_sine = min(math.hypot(*model.size) / 2 / _CAMERA_DISTANCE, _MAX_HALF_FOVY_SINE)
    fovy = max(_MIN_FOVY, 2 * math.degrees(math.asin(half_fovy_sine)))
    surfaces, pixels, shares = [], [], []
    crops: list[Rgb] = []
    for color in colors:
        obj = model.at(*_OBJECT_XY, color=color)
        physics = build_model([obj], [model], collision=False)
        data = mujoco.MjData(physics)
        for _ in range(max(_VIEW_COUNT // len(colors), _MIN_VIEWS_PER_COLOR)):
            index = len(crops)
            yaw = rng.uniform(0, math.tau)
            physics.body_quat[-1] = body_quaternion(replace(obj, yaw=yaw))
            mujoco.mj_kinematics(physics, data)
            frame = render(physics, data, _place_camera(index, obj.position, fovy), robot=False)

            points = frame.points()
            mask = (points[..., 2] > _MIN_HEIGHT) & (frame.depth > 0)
            surfaces.append((points[mask] - obj.position) @ yaw_matrix(yaw))
            pixels.append(frame.rgb[mask])
            shares.append(color_shares(frame.rgb[mask]))
            if (index + 1) % _OCCLUSION_PERIOD == 0:
                mask = _occlude(mask, points, model, rng)
            crops.append(dinov2.crop(frame.rgb, mask))
    surface = np.concatenate(surfaces)
    arrays = {
        "points": surface[select_voxel_samples(surface, _POINT_SPACING)],
        "embeddings": dinov2.embed(crops),
        "colors": np.array(shares),
    }
    return arrays | {"end_colors": measure_end_colors(surface, np.concatenate(pixels))} if model.upright else arrays


def measure_end_colors(points: Array, rgb: Rgb) -> Array:
    """Return the mean colours of the points at negative and at positive x in an object's frame, shape (2, 3)."""
    halves = (points[:, 0] < 0, points[:, 0] >= 0)
    return np.array([rgb[half if half.any() else slice(None)].mean(axis=0) for half in halves])


def _place_camera(index: int, target: Vec3, fovy: float) -> Camera:
    azimuth = index * _AZIMUTH_STEP
    tilt = _MIN_TILT + _TILT_RANGE * (index * _TILT_STEP % 1)
    direction = np.array([math.sin(tilt) * math.cos(azimuth), math.sin(tilt) * math.sin(azimuth), math.cos(tilt)])
    return Camera(looking_at(target + _CAMERA_DISTANCE * direction, target), _IMAGE_SIDE, _IMAGE_SIDE, fovy)


def _occlude(mask: Mask, points: Array, model: ObjectType, rng: np.random.Generator) -> Mask:
    """Return the mask as it would be with something on or in the object."""
    distances = np.linalg.norm(points[..., :2] - _OBJECT_XY - rng.normal(0, _OCCLUDER_OFFSET_STD, 2), axis=2)
    hidden = distances < rng.uniform(*_OCCLUDER_RADII)
    if not model.floor:
        hidden &= points[..., 2] > model.size[2] - _TOP_THICKNESS
    visible = mask & ~hidden
    return visible if visible.sum() > _MIN_VISIBLE_PIXELS else mask
