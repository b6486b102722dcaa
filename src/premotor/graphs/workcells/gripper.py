"""The workcell of an arm with a gripper and its cameras, and that of a capture."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from premotor.core.limits import NO_LIMITS
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import Scene
from premotor.graphs.settings import Settings
from premotor.graphs.workcells.base import LimitsSource, Observation, Workcell
from premotor.language.noun_phrases import NounPhrase, find_noun_phrases, to_noun_phrase
from premotor.llm.client import Client
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.model import ArmModel
from premotor.robots.interface import Frame, Robot
from premotor.robots.proxy import RobotProxy
from premotor.tools.perception.detector_factory import CachingDetector, create_rgbd_detector
from premotor.tools.perception.interface import Detector
from premotor.tools.perception.naming.matching import apply_user_names
from premotor.tools.perception.overlay import draw_overlay
from premotor.tools.perception.perceptor import go_home, perceive_frames, survey, take_frames
from premotor.tools.placement.skills.abilities import describe_abilities
from premotor.tools.supervision.arm_rules import GripperRules


class GripperWorkcell(Workcell):
    """A `Robot`, simulated or real, that looks at its table from several viewpoints.

    Attributes:
        types: The object types whose models the detector has. With none, it has those that the settings name.
    """

    def __init__(
        self,
        robot: Robot | None,
        client: Client,
        folder: Path,
        types: Mapping[str, ObjectType] | None = None,
        *,
        settings: Settings | None = None,
        limits: LimitsSource = NO_LIMITS,
        persist: Callable[[], None] = lambda: None,
        robot_folder: Path | None = None,
        arm: ArmModel = DEFAULT_ARM,
    ) -> None:
        proxy = None if robot is None else RobotProxy(robot)
        super().__init__(
            proxy,
            GripperRules(arm),
            client,
            folder,
            settings=settings,
            limits=limits,
            persist=persist,
            robot_folder=robot_folder,
        )
        self.types, self.arm = types, arm
        self.can_look_closer = self.can_move and self.settings.camera_moves and arm.has_wrist_camera

    @property
    def abilities(self) -> list[str]:
        """Those of its arm, and the user's skills."""
        return describe_abilities(self.arm, self.settings.skills or ())

    @cached_property
    def detector(self) -> Detector:
        """The detector that the settings name. It is loaded on first use."""
        return create_rgbd_detector(
            self.settings.detector, self.settings.objects, self.types, self.settings.hide_meshes
        )

    def take_frames(self, thorough: bool) -> list[Frame]:
        """Return a frame from each viewpoint; or, if the camera's moves are off, one from where the arm is."""
        supervisor = self.supervisor
        with supervisor.hold():
            if self.settings.camera_moves:
                return survey(supervisor, thorough and self.settings.closer_look, self.limits, self.arm)
            if supervisor.is_approved():
                go_home(supervisor, self.limits, self.arm)
            return take_frames(supervisor)

    def look(
        self,
        expected: Scene,
        thorough: bool = False,
        wanted: str = "",
        phrases: Sequence[NounPhrase] = (),
        afresh: bool = False,
    ) -> Observation:
        frames, error = self.take_frames(thorough), self.supervisor.state.calibration_error if self.can_move else 0.0
        sighting = perceive_frames(
            frames, self.detector, expected, [wanted], self.limits, afresh, calibration_error=error, arm=self.arm
        )
        is_name = wanted and len(find_noun_phrases(f"the {wanted}")) < 2  # "Cup next to plate" is no object's name.
        scene, new_ids = apply_user_names(sighting.scene, [*phrases, to_noun_phrase(wanted)] if is_name else phrases)
        masks = {new_ids.get(id_, id_): object_masks for id_, object_masks in sighting.masks.items()}
        picture = draw_overlay(replace(sighting, scene=scene, masks=masks))
        return Observation(scene, picture, sighting.table, sighting.warnings, new_ids, sighting.frames, masks)


class CaptureWorkcell(GripperWorkcell):
    """A table that is known from recorded frames alone. Plans are rehearsed for it, and nothing moves."""

    def __init__(
        self,
        frames: Sequence[Frame],
        client: Client,
        folder: Path,
        types: Mapping[str, ObjectType] | None = None,
        *,
        settings: Settings | None = None,
        limits: LimitsSource = NO_LIMITS,
        persist: Callable[[], None] = lambda: None,
        arm: ArmModel = DEFAULT_ARM,
    ) -> None:
        super().__init__(None, client, folder, types, settings=settings, limits=limits, persist=persist, arm=arm)
        self._frames = list(frames)

    @cached_property
    def detector(self) -> Detector:
        """Every look is at the same frames, so the detections are computed once."""
        return CachingDetector(super().detector)

    def take_frames(self, thorough: bool) -> list[Frame]:
        """Return the recorded frames."""
        return list(self._frames)
