"""The built-in rigs. A rig is an arm with its camera and its simulated world.

A new arm is added here as one more `Rig`, once `premotor.robots` has its description.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.arrays import Array
from premotor.core.limits import Limits
from premotor.core.objects.library import fr3_types, ur5e_types
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import BOUNDS, Area, SceneObject
from premotor.envs.object_state import ObjectState
from premotor.envs.scene_file import seeded_scene
from premotor.robots.cameras.heightmap import REACH
from premotor.session.extras import require_packages
from premotor.session.options import PLAN_DIFFUSER

if TYPE_CHECKING:
    from premotor.envs.mujoco.world import FrankaWorld
    from premotor.envs.ravens.world import RavensWorld
    from premotor.graphs.settings import Settings
    from premotor.graphs.workcells.base import Workcell
    from premotor.llm.client import Client
    from premotor.session.storage.thread import Thread
    from premotor.tools.motion.limit_guard import Guard

ObjectTypes = Mapping[str, ObjectType]


@dataclass(frozen=True)
class Simulation:
    """A thread's simulated world. Only results and reports read it; the graph sees its workcell alone.

    Attributes:
        world: The world itself.
        before: Returns the true objects at the start of the latest request.
        after: Returns the true objects now.
    """

    world: "FrankaWorld | RavensWorld"
    before: Callable[[], list[ObjectState]]
    after: Callable[[], list[ObjectState]]


class Rig(ABC):
    """What a thread needs of an arm. The simulators are imported only when a method is called.

    Attributes:
        bounds: The part of the table on which a scene file may put objects.
    """

    bounds: Area

    @abstractmethod
    def object_types(self, folder: str | None) -> ObjectTypes:
        """Return the built-in object types, and those of the user's folder."""

    @abstractmethod
    def seeded_objects(self, seed: int, types: ObjectTypes) -> list[SceneObject]:
        """Return the objects of the table that a run with no scene file gets."""

    @abstractmethod
    def guard_and_home(self, limits: Limits) -> "tuple[Guard, Array]":
        """Return the check of the arm against the safety limits, and its home joint positions in radians."""

    def warm_up(self) -> None:  # noqa: B027 - a rig may need none
        """Start any slow preparation that can go on while the graphs are imported."""

    @abstractmethod
    def check_machine(self) -> None:
        """Raise `InputError` if this machine is not set up to run the rig."""

    @abstractmethod
    def create_world(self, folder: Path, objects: list[SceneObject], settings: "Settings", limits: Limits) -> None:
        """Store a new simulated world in a thread's folder."""

    @abstractmethod
    def open_world(
        self, thread: "Thread", client: "Client", settings: "Settings", limits: Callable[[], Limits]
    ) -> "tuple[Workcell, Simulation]":
        """Load a thread's simulated world, and return it with a workcell on it."""


class Fr3Rig(Rig):
    """The Franka FR3 with its hand and a wrist camera, in MuJoCo."""

    bounds = BOUNDS
    _FILE = "world.npz"

    def object_types(self, folder: str | None) -> ObjectTypes:
        return fr3_types(folder)

    def seeded_objects(self, seed: int, types: ObjectTypes) -> list[SceneObject]:
        return seeded_scene(seed, types)

    def guard_and_home(self, limits: Limits) -> "tuple[Guard, Array]":
        from premotor.robots.fr3.model import HOME
        from premotor.tools.motion.limit_guard import FrankaGuard

        return FrankaGuard(limits), HOME

    def warm_up(self) -> None:
        from premotor.robots.rendering.mujoco_renderer import start_probing

        start_probing()

    def check_machine(self) -> None:
        from premotor.robots.rendering.mujoco_renderer import choose_backend

        choose_backend()

    def create_world(self, folder: Path, objects: list[SceneObject], settings: "Settings", limits: Limits) -> None:
        from premotor.envs.mujoco.world import FrankaWorld

        FrankaWorld(objects, folder / self._FILE, limits=limits)

    def open_world(
        self, thread: "Thread", client: "Client", settings: "Settings", limits: Callable[[], Limits]
    ) -> "tuple[Workcell, Simulation]":
        from premotor.envs.mujoco import truth
        from premotor.envs.mujoco.world import FrankaWorld
        from premotor.graphs.workcells.gripper import GripperWorkcell

        types = self.object_types(settings.objects)
        world = FrankaWorld.load(thread.folder / self._FILE, types.values(), limits(), _camera_seed(settings))
        workcell = GripperWorkcell(
            world, client, thread.folder, types, settings=settings, limits=limits, persist=thread.persist
        )
        return workcell, Simulation(world, lambda: truth.objects_before(world), lambda: truth.objects_after(world))


class Ur5eRig(Rig):
    """The UR5e with a suction cup, under a camera that looks straight down, in PyBullet."""

    bounds = REACH
    _FILE = "world.json"

    def object_types(self, folder: str | None) -> ObjectTypes:
        return ur5e_types(folder)

    def seeded_objects(self, seed: int, types: ObjectTypes) -> list[SceneObject]:
        from premotor.envs.ravens.tasks import seeded_table

        return seeded_table(seed, [object_type for object_type in types.values() if object_type.mesh])

    def guard_and_home(self, limits: Limits) -> "tuple[Guard, Array]":
        from premotor.robots.ur5e.kinematics import HOME
        from premotor.tools.motion.limit_guard import SuctionGuard

        return SuctionGuard(limits), HOME

    def check_machine(self) -> None:
        require_packages("pybullet", "diffusers")

    def create_world(self, folder: Path, objects: list[SceneObject], settings: "Settings", limits: Limits) -> None:
        from premotor.envs.ravens.world import RavensWorld

        RavensWorld(objects, self.object_types(settings.objects), folder / self._FILE)

    def open_world(
        self, thread: "Thread", client: "Client", settings: "Settings", limits: Callable[[], Limits]
    ) -> "tuple[Workcell, Simulation]":
        from premotor.envs.ravens import truth
        from premotor.envs.ravens.world import RavensWorld
        from premotor.graphs.workcells.suction import SuctionWorkcell

        types = self.object_types(settings.objects)
        world = RavensWorld.load(thread.folder / self._FILE, types, _camera_seed(settings))
        workcell = SuctionWorkcell(
            world, client, thread.folder, types, settings=settings, limits=limits, persist=thread.persist
        )
        return workcell, Simulation(world, lambda: truth.objects_before(world), lambda: truth.objects_after(world))


def _camera_seed(settings: "Settings") -> int | None:
    return settings.seed if settings.camera == "realistic" else None


def rig_for(method: str) -> Rig:
    """Return the rig that a method runs on. Plan Diffuser's policy was trained for the UR5e's suction cup."""
    return Ur5eRig() if method == PLAN_DIFFUSER else Fr3Rig()
