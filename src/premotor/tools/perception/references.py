"""Rendered views of each catalogue type: how it looks, and the shape of its surface. Cached on disk."""

import hashlib
import math
import os
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import mujoco
import numpy as np
from scipy.spatial import KDTree

from premotor.envs.catalogue import ObjectType
from premotor.envs.franka.model import build
from premotor.envs.rendering import Camera, looking_at, render
from premotor.robot import Array
from premotor.scene import COLORS
from premotor.tools.perception import appearance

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
    key = hashlib.sha256(repr((_VERSION, appearance.MODEL, model)).encode()).hexdigest()[:24]
    file = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "premotor" / "views" / f"{key}.npz"
    if file.exists():
        with np.load(file) as saved:
            return Reference(model, saved["points"], saved["embeddings"], saved["colors"])
    made = _render(model)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        part = file.with_suffix(f".{os.getpid()}.npz")
        np.savez(part, points=made.points, embeddings=made.embeddings, colors=made.colors)
        part.replace(file)
    except OSError:
        pass  # With no writable cache, the next process renders the views again.
    return made


def _render(model: ObjectType) -> Reference:
    rng = np.random.default_rng(0)
    colors = list(COLORS) if model.colored else [model.color]
    points, shares = [], []
    crops: list[Any] = []
    for color in colors:
        thing = model.at(0.5, 0.0, color=color)
        physics = build([thing], [model])
        data = mujoco.MjData(physics)
        for _ in range(max(_VIEWS // len(colors), 4)):
            index = len(crops)
            yaw, bearing, lean = rng.uniform(0, math.tau), index * 2.4, 0.1 + 0.9 * (index * 0.618 % 1)
            data.qpos[-4:] = math.cos(yaw / 2), 0, 0, math.sin(yaw / 2)
            mujoco.mj_kinematics(physics, data)
            away = np.array([math.sin(lean) * math.cos(bearing), math.sin(lean) * math.sin(bearing), math.cos(lean)])
            camera = Camera(looking_at(thing.position + 0.7 * away, thing.position), 240, 240, 35)
            frame = render(physics, data, camera, robot=False)
            cloud = frame.points()
            mask = (cloud[..., 2] > 0.0025) & (frame.depth > 0)
            turn = np.array([[math.cos(yaw), -math.sin(yaw), 0], [math.sin(yaw), math.cos(yaw), 0], [0, 0, 1]])
            points.append((cloud[mask] - thing.position) @ turn)
            shares.append(appearance.color_shares(frame.rgb[mask]))
            crops.append(
                appearance.crop(frame.rgb, _partly_hidden(mask, cloud, model, rng) if index % 3 == 2 else mask)
            )
    surface = np.concatenate(points)
    return Reference(model, surface[thin(surface, 0.002)], appearance.embed(crops), np.array(shares))


def _partly_hidden(mask: Any, cloud: Array, model: ObjectType, rng: np.random.Generator) -> Any:
    """The mask as it would be with something on or in the object."""
    middle = np.linalg.norm(cloud[..., :2] - (0.5, 0) - rng.normal(0, 0.006, 2), axis=2) < rng.uniform(0.024, 0.04)
    hidden = middle if model.floor else middle & (cloud[..., 2] > model.size[2] - 0.003)
    return mask & ~hidden if (mask & ~hidden).sum() > 40 else mask
