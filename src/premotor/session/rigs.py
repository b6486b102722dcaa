"""Rigs. A rig is an arm with its camera and its simulated world: any arm with a gripper, or Plan Diffuser's UR5e."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.core.limits import Limits
from premotor.core.objects.library import gripper_types, ur5e_types
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import Area, SceneObject
from premotor.envs.object_state import ObjectState
from premotor.envs.scene_file import seeded_scene
from premotor.robots.arms.names import BUILTIN_ARMS
from premotor.robots.cameras.heightmap import REACH
from premotor.session.extras import require_packages
from premotor.session.options import uses_suction
from premotor.tools.subgoals.generation.factory import needs_diffusers

if TYPE_CHECKING:
    from premotor.envs.mujoco.world import SimulatedWorld
    from premotor.envs.ravens.world import RavensWorld
    from premotor.graphs.settings import Settings
    from premotor.graphs.workcells.base import Workcell
    from premotor.llm.client import Client
    from premotor.robots.arms.model import ArmModel
    from premotor.session.storage.thread import Thread
    from premotor.session.thread_record import ThreadRecord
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

    world: "SimulatedWorld | RavensWorld"
    before: Callable[[], list[ObjectState]]
    after: Callable[[], list[ObjectState]]


class Rig(ABC):
    """What a thread needs of an arm. The simulators are imported only when a method is called.

    Attributes:
        bounds: The part of the table on which a scene file may put objects.
        digest: Identifies the geometry of a user's arm. It is empty for a built-in one.
    """

    bounds: Area
    digest = ""

    @abstractmethod
    def object_types(self, folder: str | None) -> ObjectTypes:
        """Return the built-in object types, and those of the user's folder."""

    @abstractmethod
    def seeded_objects(self, seed: int, types: ObjectTypes) -> list[SceneObject]:
        """Return the objects of the table that a run with no scene file gets."""

    @abstractmethod
    def guard_and_home(self, limits: Limits) -> "tuple[Guard, Array]":
        """Return the check of the arm against the safety limits, and its home joint positions in radians."""

    @abstractmethod
    def check_machine(self, settings: "Settings") -> None:
        """Raise `InputError` if this machine is not set up to run the rig with these settings."""

    @abstractmethod
    def create_world(self, folder: Path, objects: list[SceneObject], settings: "Settings", limits: Limits) -> None:
        """Store a new simulated world in a thread's folder."""

    @abstractmethod
    def open_world(
        self, thread: "Thread", client: "Client", settings: "Settings", limits: Callable[[], Limits]
    ) -> "tuple[Workcell, Simulation]":
        """Load a thread's simulated world, and return it with a workcell on it."""


class GripperRig(Rig):
    """An arm from its description, in MuJoCo."""

    _FILE = "world.npz"

    def __init__(self, arm: "ArmModel") -> None:
        self.arm, self.bounds, self.digest = arm, arm.area.bounds, "" if arm.name in BUILTIN_ARMS else arm.digest

    def object_types(self, folder: str | None) -> ObjectTypes:
        return gripper_types(folder, small=self.arm.is_small)

    def seeded_objects(self, seed: int, types: ObjectTypes) -> list[SceneObject]:
        return seeded_scene(seed, types, self.arm)

    def guard_and_home(self, limits: Limits) -> "tuple[Guard, Array]":
        from premotor.tools.motion.limit_guard import ArmGuard

        return ArmGuard(limits, self.arm), self.arm.home

    def check_machine(self, settings: "Settings") -> None:
        from premotor.robots.rendering.mujoco_renderer import choose_backend

        choose_backend()

    def create_world(self, folder: Path, objects: list[SceneObject], settings: "Settings", limits: Limits) -> None:
        from premotor.envs.mujoco.world import SimulatedWorld

        SimulatedWorld(objects, folder / self._FILE, limits=limits, arm=self.arm)

    def open_world(
        self, thread: "Thread", client: "Client", settings: "Settings", limits: Callable[[], Limits]
    ) -> "tuple[Workcell, Simulation]":
        from premotor.envs.mujoco import truth
        from premotor.envs.mujoco.world import SimulatedWorld
        from premotor.graphs.workcells.gripper import GripperWorkcell

        types = self.object_types(settings.objects)
        world = SimulatedWorld.load(
            thread.folder / self._FILE, types.values(), limits(), _camera_seed(settings), self.arm
        )
        workcell = GripperWorkcell(
            world, client, thread.folder, types, settings=settings, limits=limits, persist=thread.persist, arm=self.arm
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

    def check_machine(self, settings: "Settings") -> None:
        require_packages("pybullet")
        if needs_diffusers(settings.generator):
            require_packages("diffusers")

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


def rig_for(method: str, arm: object = None, speed: float | None = None, is_simulated: bool = True) -> Rig:
    """Return the rig that a method runs on.

    Args:
        method: The method's name.
        arm: A built-in arm's name or the path of an arm file; None for the default.
        speed: The share of its limits that motions use; None for the default.
        is_simulated: False for a capture or a robot.

    Raises:
        InputError: If the arm cannot be loaded.
    """
    if uses_suction(method, arm, is_simulated):
        return Ur5eRig()
    from premotor.robots.arms.loading import load_arm

    return GripperRig(load_arm(None if arm is None else str(arm)).with_speed(speed))


def rig_of_thread(record: "ThreadRecord") -> Rig:
    """Return a stored thread's rig.

    Raises:
        InputError: If its arm file is lost, or describes another arm than the one that its plans were rehearsed for.
    """
    speed = record.settings.get("speed")
    speed = speed if isinstance(speed, float | int) else None
    rig = rig_for(record.method, record.settings.get("arm"), speed, record.is_simulated)
    if record.arm_digest and record.arm_digest != rig.digest:
        file = record.settings["arm"]
        raise InputError(f"the arm in {file} has changed since this thread began; restore it, or start a new thread")
    return rig
