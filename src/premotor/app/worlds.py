"""The simulated table that each method works on."""

from pathlib import Path
from typing import Any

from premotor.app.store import Thread
from premotor.graphs.state import Settings
from premotor.graphs.workcells import FrankaCell, SuctionCell, Workcell
from premotor.models.client import Client
from premotor.scene import SceneObject


def create(method: str, things: list[SceneObject], settings: Settings, folder: Path) -> None:
    if method == "multitalk":
        from premotor.envs.franka.world import FrankaWorld

        FrankaWorld(things, folder / "world.npz")
    else:
        from premotor.envs.ravens.meshes import library
        from premotor.envs.ravens.world import RavensWorld

        RavensWorld(things, library(settings.objects), folder / "world.json")


def reopen(method: str, settings: Settings, client: Client, thread: Thread) -> tuple[Workcell, Any]:
    """The thread's workcell, and the module that reads its world's true state."""
    folder, persist = thread.folder, thread.persist
    if method == "multitalk":
        from premotor.envs.franka import truth
        from premotor.envs.franka.world import FrankaWorld

        return FrankaCell(FrankaWorld.load(folder / "world.npz"), client, folder, persist=persist), truth
    from premotor.envs.ravens import truth as ravens_truth
    from premotor.envs.ravens.meshes import library
    from premotor.envs.ravens.world import RavensWorld

    types = library(settings.objects)
    world = RavensWorld.load(folder / "world.json", types)
    return SuctionCell(world, client, folder, types, persist=persist), ravens_truth
