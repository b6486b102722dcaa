"""Rendered views of each catalogue type: how it looks, and the shape of its surface. Cached on disk."""

import math
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import mujoco
import numpy as np
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.core.cache import cached
from premotor.core.colors import color_shares
from premotor.core.objects.catalogue import ObjectType
from premotor.core.scene import COLORS
from premotor.robots.fr3.model import build
from premotor.robots.rendering.camera import Camera, looking_at
from premotor.robots.rendering.mujoco_renderer import backend, render
from premotor.tools.perception.model_fitting import dinov2

_VERSION = 3
_VIEWS = 24


@dataclass(frozen=True, eq=False)
class Reference:
    model: ObjectType
    points: Array
    """The visible surface, about the centre, 2 mm apart."""
    embeddings: Array
    colors: Array
    """The share that each named colour has in each view."""

    @cached_property
    def tree(self) -> Any:
        return KDTree(self.points)

    @cached_property
    def normals(self) -> Array:
        """Of either sign."""
        around = self.points[self.tree.query(self.points, 8)[1]]
        around -= around.mean(axis=1, keepdims=True)
        return np.linalg.eigh(around.transpose(0, 2, 1) @ around)[1][:, :, 0]

    @cached_property
    def sample(self) -> Array:
        return self.points[np.random.default_rng(0).permutation(len(self.points))[:400]]


def thin(points: Array, spacing: float) -> Any:
    """Indices of one point in each cube of that size."""
    cells = np.floor(points / spacing).astype(np.int64) + 2**19
    return np.unique(cells @ [2**40, 2**20, 1], return_index=True)[1]


@cache
def reference(model: ObjectType) -> Reference:
    drawn = (model.mesh, model.size, backend() == "software") if model.mesh else model
    return Reference(model, **cached("views", (_VERSION, dinov2.MODEL, drawn), lambda: _render(model)))


def _render(model: ObjectType) -> dict[str, Any]:
    rng = np.random.default_rng(0)
    colors = list(COLORS) if model.colored else [model.color]
    fovy = max(35, 2 * math.degrees(math.asin(min(math.hypot(*model.size) / 2 / 0.7, 0.9))))
    points, shares = [], []
    crops: list[Any] = []
    for color in colors:
        thing = model.at(0.5, 0.0, color=color)
        physics = build([thing], [model], felt=False)
        data = mujoco.MjData(physics)
        for _ in range(max(_VIEWS // len(colors), 4)):
            index = len(crops)
            yaw, bearing, lean = rng.uniform(0, math.tau), index * 2.4, 0.1 + 0.9 * (index * 0.618 % 1)
            physics.body_quat[-1] = math.cos(yaw / 2), 0, 0, math.sin(yaw / 2)
            mujoco.mj_kinematics(physics, data)
            away = np.array([math.sin(lean) * math.cos(bearing), math.sin(lean) * math.sin(bearing), math.cos(lean)])
            camera = Camera(looking_at(thing.position + 0.7 * away, thing.position), 240, 240, fovy)
            frame = render(physics, data, camera, robot=False)
            cloud = frame.points()
            mask = (cloud[..., 2] > 0.0025) & (frame.depth > 0)
            turn = np.array([[math.cos(yaw), -math.sin(yaw), 0], [math.sin(yaw), math.cos(yaw), 0], [0, 0, 1]])
            points.append((cloud[mask] - thing.position) @ turn)
            shares.append(color_shares(frame.rgb[mask]))
            crops.append(dinov2.crop(frame.rgb, _partly_hidden(mask, cloud, model, rng) if index % 3 == 2 else mask))
    surface = np.concatenate(points)
    return {"points": surface[thin(surface, 0.002)], "embeddings": dinov2.embed(crops), "colors": np.array(shares)}


def _partly_hidden(mask: Any, cloud: Array, model: ObjectType, rng: np.random.Generator) -> Any:
    """The mask as it would be with something on or in the object."""
    middle = np.linalg.norm(cloud[..., :2] - (0.5, 0) - rng.normal(0, 0.006, 2), axis=2) < rng.uniform(0.024, 0.04)
    hidden = middle if model.floor else middle & (cloud[..., 2] > model.size[2] - 0.003)
    return mask & ~hidden if (mask & ~hidden).sum() > 40 else mask
