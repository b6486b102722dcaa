"""A user's own things, made by the tests: meshes, and captures."""

import json
from dataclasses import replace
from pathlib import Path

import mujoco
import numpy as np
import trimesh
from PIL import Image

from premotor.core.objects.catalogue import ObjectType, Part
from premotor.envs.mujoco.realistic_camera import RealisticCamera
from premotor.envs.mujoco.sensor_noise import noisy
from premotor.robots.calibration.table_plane import levelled
from premotor.robots.fr3.model import build
from premotor.robots.rendering.camera import Camera, looking_at
from premotor.robots.rendering.mujoco_renderer import render
from premotor.tools.perception.preprocessing.point_cloud import Cloud
from premotor.tools.perception.reconstruction.completion import shape_from_points


def painted(mesh, rgb):
    mesh.visual = trimesh.visual.ColorVisuals(mesh, face_colors=[*rgb, 255])
    return mesh


def dish():
    """130 mm wide, with a floor of 5 mm."""
    profile = [[0, 0], [0.05, 0], [0.065, 0.04], [0.06, 0.04], [0.046, 0.005], [0, 0.005]]
    return painted(trimesh.creation.revolve(profile, sections=24), (60, 150, 70))


def juicer():
    """The dish, with a cone in it."""
    cone = trimesh.creation.cone(0.035, 0.08, sections=24).apply_translation((0, 0, 0.004))
    return painted(trimesh.util.concatenate([dish(), cone]), (60, 150, 70))


def carton(size=(0.07, 0.04, 0.1)):
    """Red above and blue below, by a texture."""
    box = trimesh.creation.box(size).subdivide().subdivide()
    stripes = np.zeros((16, 16, 3), np.uint8)
    stripes[:8], stripes[8:] = (220, 50, 50), (50, 80, 200)
    uv = np.c_[np.full(len(box.vertices), 0.5), 0.5 + 0.9 * box.vertices[:, 2] / size[2]]
    box.visual = trimesh.visual.TextureVisuals(uv, image=Image.fromarray(stripes))
    return box


def frame_of(things, models=(), noise=0.001, eye=(0.25, 0.02, 0.7)):
    physics = build(things, models, felt=False)
    mujoco.mj_forward(physics, data := mujoco.MjData(physics))
    frame = render(physics, data, Camera(looking_at(eye, (0.5, 0, 0)), 480, 360, 45), robot=False)
    return noisy(frame, 0, noise, 0.03) if noise else frame


def save_capture(frame, folder="capture", **changes):
    (folder := Path(folder)).mkdir(parents=True, exist_ok=True)
    Image.fromarray(frame.rgb).save(folder / "color.png")
    Image.fromarray((1000 * frame.depth).round().astype(np.uint16)).save(folder / "depth.png")
    camera = {"intrinsics": frame.intrinsics.tolist(), "depth_scale": 0.001, "pose": frame.pose.tolist()} | changes
    (folder / "camera.json").write_text(json.dumps(camera, default=np.ndarray.tolist))
    return folder


def realistic_frame(things, models=(), seed=0, eye=(0.1, 0.02, 0.62), shot=0):
    """A levelled, slanting view through the realistic camera."""
    physics = build(things, models, felt=False)
    mujoco.mj_forward(physics, data := mujoco.MjData(physics))
    exact = render(physics, data, Camera(looking_at(eye, (0.5, 0, 0), (0, 0, 1)), fovy=45), robot=False)
    return levelled(RealisticCamera(seed).capture(exact, shot)).frame


def plain(name, shape, size, rgb):
    """A type of one colour that no detector has a model of."""
    return ObjectType(name, size, 0.1, (Part(shape, size, (0, 0, 0), rgb),))


def measured(thing, model=None, eye=(0.1, 0.02, 0.62)):
    """The shape that one exact view of a lone object gives, with no segmentation or naming."""
    cloud = Cloud([frame_of([thing], [model] if model else (), noise=0, eye=eye)])
    return replace(shape_from_points(cloud.points, 0.0, 0.0, cloud.seen_through), id="thing_1", type="thing")
