"""Saves the meshes of an outside simulator's objects as a folder for `--objects`, as a user would scan an inventory."""

from pathlib import Path

import numpy as np
from PIL import Image

from premotor.envs.external.world import ExternalWorld


def save_meshes(world: ExternalWorld, folder: Path) -> list[str]:
    """Write a textured OBJ for each of a world's movable objects that the folder lacks, and return their names.

    Each stands the way up that it does in the world, and has the simulator's name for its type.
    """
    import trimesh

    saved = []
    for name, (corners, uv, texture, width) in world.true_meshes().items():
        if (folder / name).exists():
            continue
        vertices = np.frombuffer(corners, np.float32).reshape(-1, 3)
        image = Image.fromarray(np.frombuffer(texture, np.uint8).reshape(-1, width, 3)[::-1])
        visual = trimesh.visual.TextureVisuals(uv=np.frombuffer(uv, np.float32).reshape(-1, 2), image=image)
        visual.material.diffuse = np.full(4, 255, np.uint8)
        mesh = trimesh.Trimesh(vertices, np.arange(len(vertices)).reshape(-1, 3), visual=visual)
        (folder / name).mkdir(parents=True)
        mesh.export(folder / name / "textured.obj")
        saved.append(name)
    return saved
