"""Time and memory for tables of 3, 10 and 30 blocks, each in a process of its own, with the embedded model."""

import json
import math
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import premotor
from premotor.envs.scene_file import scatter_objects

REQUESTS = {"one move": "put the red block in the middle", "all move": "move all the blocks 2 cm to the left"}


def measure(count: int, folder: Path) -> None:
    """Print the time of each stage, and the peak memory, for a table of `count` blocks."""
    names = ["red block", *(f"{('blue', 'green', 'yellow')[index % 3]} block" for index in range(count - 1))]
    placed = scatter_objects(names, Random(count), 0.025)
    objects = [
        {"type": obj.type, "color": obj.colors[0], "position": obj.position[:2], "yaw": math.degrees(obj.yaw)}
        for obj in placed
    ]
    (scene := folder / "scene.json").write_text(json.dumps({"objects": objects}))
    os.environ["PREMOTOR_HOME"] = str(folder)
    premotor.run("what is on the table?", out=folder)
    for what, request in REQUESTS.items():
        result = premotor.run(request, scene=scene, out=folder)
        stages = ", ".join(
            f"{name} {result.seconds.get(name, 0):.2f}" for name in ("perceive", "planner", "layout", "rehearse")
        )
        print(f"{count} blocks, {what}: {result.outcome}, {len(result.plan) // 2} moves; seconds: {stages}")
    print(f"{count} blocks: peak memory {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.2f} GiB")


if __name__ == "__main__":
    if sys.argv[1:]:
        with tempfile.TemporaryDirectory() as scratch:
            measure(int(sys.argv[1]), Path(scratch))
    else:
        for count in (3, 10, 30):
            subprocess.run([sys.executable, __file__, str(count)], check=True)
