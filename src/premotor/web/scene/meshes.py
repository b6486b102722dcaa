"""Converts the visible shapes of a MuJoCo body into triangle meshes."""

from collections import defaultdict
from dataclasses import dataclass

import mujoco
import numpy as np
import trimesh
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.robots.arms.mechanism import COLLISION_GROUP

Color = tuple[int, int, int]

_SECTIONS = 20
"""The number of sides of a round shape."""


@dataclass(frozen=True, eq=False)
class ColoredMesh:
    """Triangles of one colour in their body's frame: vertices of shape (N, 3), and faces of shape (M, 3)."""

    vertices: Array
    faces: Array
    color: Color


def body_meshes(model: mujoco.MjModel, body: int, textured_color: Color = (200, 200, 200)) -> list[ColoredMesh]:
    """Return one mesh for each colour of a body, without the table. A textured shape gets `textured_color`."""
    by_color: dict[Color, list[trimesh.Trimesh]] = defaultdict(list)
    is_drawn = (model.geom_group < COLLISION_GROUP) & (model.geom_type != mujoco.mjtGeom.mjGEOM_PLANE.value)
    for geom in np.flatnonzero((model.geom_bodyid == body) & is_drawn).tolist():
        pose = np.eye(4)
        pose[:3, :3] = Rotation.from_quat(model.geom_quat[geom], scalar_first=True).as_matrix()
        pose[:3, 3] = model.geom_pos[geom]
        red, green, blue = (255 * model.geom_rgba[geom, :3]).astype(int).tolist()
        color = (red, green, blue) if model.geom_matid[geom] < 0 else textured_color
        by_color[color].append(_shape(model, geom).apply_transform(pose))
    joined = {color: trimesh.util.concatenate(shapes) for color, shapes in by_color.items()}
    return [ColoredMesh(np.array(mesh.vertices), np.array(mesh.faces), color) for color, mesh in joined.items()]


def _shape(model: mujoco.MjModel, geom: int) -> trimesh.Trimesh:
    size = model.geom_size[geom]
    match mujoco.mjtGeom(model.geom_type[geom]):
        case mujoco.mjtGeom.mjGEOM_MESH:
            mesh = model.geom_dataid[geom]
            vertices = model.mesh_vert[model.mesh_vertadr[mesh] :][: model.mesh_vertnum[mesh]]
            faces = model.mesh_face[model.mesh_faceadr[mesh] :][: model.mesh_facenum[mesh]]
            return trimesh.Trimesh(vertices.copy(), faces.copy(), process=False)
        case mujoco.mjtGeom.mjGEOM_BOX:
            return trimesh.creation.box(2 * size)
        case mujoco.mjtGeom.mjGEOM_CYLINDER:
            return trimesh.creation.cylinder(size[0], 2 * size[1], _SECTIONS)
        case mujoco.mjtGeom.mjGEOM_CAPSULE:
            return trimesh.creation.capsule(2 * size[1], size[0], [_SECTIONS // 2, _SECTIONS])
        case mujoco.mjtGeom.mjGEOM_SPHERE:
            return trimesh.creation.icosphere(2, size[0])
    return trimesh.creation.icosphere(2).apply_scale(size)
