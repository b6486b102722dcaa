"""Joins a thread to its table: a simulated world, a capture, or the user's robot."""

from pathlib import Path
from typing import Any

from premotor.core.limits import Limits
from premotor.core.objects.library import fr3_types, ur5e_types
from premotor.graphs.state import Settings
from premotor.graphs.workcells import CaptureCell, FrankaCell, SuctionCell, Workcell
from premotor.llm.client import Client
from premotor.robots.cameras import capture
from premotor.robots.drivers.loading import connected
from premotor.session.store import Record, Thread
from premotor.session.table_setup import Table


def create(method: str, table: Table, settings: Settings, folder: Path) -> None:
    table.limits.save(folder)
    if table.frames:
        capture.store(table.frames, folder)
    elif table.things is not None and method == "multitalk":
        from premotor.envs.mujoco.world import FrankaWorld

        FrankaWorld(table.things, folder / "world.npz", limits=table.limits)
    elif table.things is not None:
        from premotor.envs.ravens.world import RavensWorld

        RavensWorld(table.things, ur5e_types(settings.objects), folder / "world.json")


def reopen(record: Record, client: Client, thread: Thread) -> tuple[Workcell, Any]:
    """The thread's workcell; and the module that reads its world's true state, if it is simulated."""
    folder, settings = thread.folder, Settings(**record["settings"])
    shared: Any = {"persist": thread.persist, "limits": Limits.load(folder), "settings": settings}
    if record["method"] == "multitalk":
        from premotor.envs.mujoco import truth
        from premotor.envs.mujoco.world import FrankaWorld

        types = fr3_types(settings.objects)
        if record.get("capture"):
            return CaptureCell(None, client, folder, types, capture.stored(folder), **shared), None  # type: ignore[arg-type]
        if record.get("robot"):
            return FrankaCell(connected(record["robot"]), client, folder, types, **shared), None
        camera_seed = settings.seed if settings.camera == "realistic" else None
        world = FrankaWorld.load(folder / "world.npz", types.values(), shared["limits"], camera_seed)
        return FrankaCell(world, client, folder, types, **shared), truth
    from premotor.envs.ravens import truth as ravens_truth
    from premotor.envs.ravens.world import RavensWorld

    types = ur5e_types(settings.objects)
    return SuctionCell(RavensWorld.load(folder / "world.json", types), client, folder, types, **shared), ravens_truth
