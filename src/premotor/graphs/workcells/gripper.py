"""The workcell of an arm with a parallel gripper and a wrist camera, and that of a capture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from premotor.core.errors import RobotError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import Scene
from premotor.graphs.settings import Settings
from premotor.graphs.state import Stop
from premotor.graphs.workcells.base import Observation, Workcell, refuse_retreat
from premotor.language.noun_phrases import NounPhrase, to_noun_phrase
from premotor.llm.client import Client
from premotor.robots.interface import Frame, Robot
from premotor.robots.proxy import RobotProxy
from premotor.tools.motion.actions import Action
from premotor.tools.motion.limit_guard import FrankaGuard
from premotor.tools.motion.retreat import plan_retreat
from premotor.tools.perception.detector_factory import CachingDetector, create_rgbd_detector
from premotor.tools.perception.interface import Detector
from premotor.tools.perception.naming.matching import apply_user_names
from premotor.tools.perception.overlay import draw_overlay
from premotor.tools.perception.perceptor import perceive_frames, survey


class GripperWorkcell(Workcell):
    """A `Robot`, simulated or real, that looks at its table from several viewpoints.

    Attributes:
        types: The object types whose models the detector has. With none, it has those that the settings name.
    """

    can_look_closer = True

    def __init__(
        self,
        robot: Robot | None,
        client: Client,
        folder: Path,
        types: Mapping[str, ObjectType] | None = None,
        *,
        settings: Settings | None = None,
        limits: Limits = NO_LIMITS,
        persist: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(client, folder, settings=settings, limits=limits, persist=persist)
        self._robot = None if robot is None else RobotProxy(robot)
        self.types = types

    @property
    def robot(self) -> Robot:
        if self._robot is None:
            raise RobotError("no robot is attached")
        return self._robot

    @cached_property
    def detector(self) -> Detector:
        """The detector that the settings name. It is loaded on first use."""
        return create_rgbd_detector(
            self.settings.detector, self.settings.objects, self.types, self.settings.hide_meshes
        )

    def take_frames(self, thorough: bool) -> list[Frame]:
        """Move the camera to its viewpoints, and return a frame from each."""
        return survey(self.robot, thorough, self.limits)

    def look(
        self,
        expected: Scene,
        thorough: bool = False,
        wanted: str = "",
        phrases: Sequence[NounPhrase] = (),
        afresh: bool = False,
    ) -> Observation:
        sighting = perceive_frames(self.take_frames(thorough), self.detector, expected, [wanted], self.limits, afresh)
        scene, new_ids = apply_user_names(sighting.scene, [*phrases, to_noun_phrase(wanted)] if wanted else phrases)
        masks = {new_ids.get(id_, id_): object_masks for id_, object_masks in sighting.masks.items()}
        picture = draw_overlay(replace(sighting, scene=scene, masks=masks))
        return Observation(scene, picture, sighting.table, sighting.warnings, new_ids)

    def plan_retreat(self, stop: Stop, may_hold_load: bool) -> Action:
        interrupted = Action.from_dict(self.load_motion(stop["motion"]).actions[stop["step"]])
        way_home = plan_retreat(self.robot, interrupted, may_hold_load)
        refuse_retreat(FrankaGuard(self.limits).find_breach(way_home.commands))
        return way_home


class CaptureWorkcell(GripperWorkcell):
    """A table that is known from recorded frames alone. Plans are rehearsed for it, and nothing moves."""

    can_move = False
    can_look_closer = False

    def __init__(
        self,
        frames: Sequence[Frame],
        client: Client,
        folder: Path,
        types: Mapping[str, ObjectType] | None = None,
        *,
        settings: Settings | None = None,
        limits: Limits = NO_LIMITS,
        persist: Callable[[], None] = lambda: None,
    ) -> None:
        super().__init__(None, client, folder, types, settings=settings, limits=limits, persist=persist)
        self._frames = list(frames)

    @cached_property
    def detector(self) -> Detector:
        """Every look is at the same frames, so the detections are computed once."""
        return CachingDetector(super().detector)

    def take_frames(self, thorough: bool) -> list[Frame]:
        """Return the recorded frames."""
        return list(self._frames)
