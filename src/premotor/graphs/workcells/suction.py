"""The workcell of an arm with a suction cup, under a camera that looks straight down."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from premotor.core.limits import NO_LIMITS
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import Scene
from premotor.graphs.settings import Settings
from premotor.graphs.workcells.base import LimitsSource, Observation, Workcell
from premotor.language.noun_phrases import NounPhrase
from premotor.llm.client import Client
from premotor.robots.interface import SuctionRobot
from premotor.robots.proxy import SuctionRobotProxy
from premotor.tools.perception.detector_factory import create_heightmap_detector
from premotor.tools.perception.interface import Detector
from premotor.tools.perception.topdown.denoising import clean_height_map
from premotor.tools.placement.end_effectors.interface import EndEffector
from premotor.tools.placement.end_effectors.suction_cup import SUCTION_CUP
from premotor.tools.subgoals import drawing
from premotor.tools.subgoals.view import View, perceive_view
from premotor.tools.supervision.arm_rules import SuctionRules


class SuctionWorkcell(Workcell):
    """A `SuctionRobot`, whose one picture from above shows the whole table.

    Attributes:
        types: The object types whose models the detector has.
    """

    def __init__(
        self,
        robot: SuctionRobot,
        client: Client,
        folder: Path,
        types: Mapping[str, ObjectType],
        *,
        settings: Settings | None = None,
        limits: LimitsSource = NO_LIMITS,
        persist: Callable[[], None] = lambda: None,
        robot_folder: Path | None = None,
    ) -> None:
        proxy = SuctionRobotProxy(robot)
        super().__init__(
            proxy,
            SuctionRules(),
            client,
            folder,
            settings=settings,
            limits=limits,
            persist=persist,
            robot_folder=robot_folder,
        )
        self.types = types

    @property
    def end_effector(self) -> EndEffector:
        """The suction cup."""
        return SUCTION_CUP

    @cached_property
    def detector(self) -> Detector:
        """The detector that the settings name. It is loaded on first use."""
        return create_heightmap_detector(self.settings.detector, self.settings.objects, self.types)

    def take_view(self, expected: Scene, *wanted: str) -> View:
        """Return the height map of the real table, with its detections. The arguments are those of `look`."""
        return perceive_view(self.detector, clean_height_map(self.supervisor.observe()), expected, *wanted)

    def look(
        self,
        expected: Scene,
        thorough: bool = False,
        wanted: str = "",
        phrases: Sequence[NounPhrase] = (),
        afresh: bool = False,
    ) -> Observation:
        return to_observation(self.take_view(expected, wanted))

    def save_view(self, view: View) -> str:
        """Store a real or imagined view, and return its file's name."""
        file = self.new_file("view", "npz")
        view.save(file)
        return file.name

    def load_view(self, name: str) -> View:
        """Read the view that `save_view` stored under that name."""
        return View.load(self.folder / name)


def to_observation(view: View) -> Observation:
    """Return a view of the real table as a look's result."""
    return Observation(view.scene, drawing.draw_labelled_view(view), frames=[view.picture.frame()])
