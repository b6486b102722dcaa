"""The settings of an arm graph's run, and how they are read from a LangGraph context."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import TypeVar

from premotor.llm.client import TIMEOUT
from premotor.tools.subgoals.generation.factory import NO_GENERATOR

SettingsT = TypeVar("SettingsT")

CONTEXT_KEY = "premotor"
"""The field of a user's own context that may hold Premotor's settings."""


@dataclass(frozen=True)
class Settings:
    """The context of an arm graph. The first node copies it into the state, since LangGraph drops it on resume.

    Attributes:
        scene: The scene file of a simulated table. With none, `seed` places the objects.
        seed: Seeds the default table and the realistic camera's noise.
        model: "PROVIDER:NAME" of a chat model. With none, the embedded model plans.
        base_url: The address of an OpenAI-compatible server.
        timeout: Seconds for one call of the model.
        style: What MultiTalk's planner writes: "goals" or "primitives".
        max_rounds: The most replies that the planner may give to one request.
        objects: A folder of the user's meshes and photos.
        generator: Plan Diffuser's sub-goal generator. With one, the learned policy follows its pictures.
        policy: A folder with other weights for that policy. Given alone, it brings the diffusion generator with it.
        max_steps: The most sub-goals in one of Plan Diffuser's plans.
        detector: The object detector.
        analyzer: Whether MultiTalk's analyzer judges each plan. Turning it off is one of the paper's ablations.
        simulator: Whether MultiTalk rehearses each plan. Turning it off is an ablation for simulated tables only.
        feedback: What Plan Diffuser's planner is told: each imagined picture ("visual"), only its own earlier steps
            ("memory"), or nothing ("none").
        camera: The simulated wrist camera: "exact" or "realistic".
        hide_meshes: Whether the detector and the twin must do without any model of the objects.
        camera_moves: Whether the arm takes its camera to several viewpoints. If not, nothing moves before an approval.
        arm: A built-in arm's name, or the path of an arm file. With none, it is the method's own.
        speed: The share of the arm's limits that motions use. With none, it is 0.4.
        model_options: The general model's options, such as `temperature`, `max_tokens`, `vision` and `tools`.
        analyzer_model: The model of MultiTalk's analyzer. With none, a general planner's model is the analyzer too,
            and the embedded planner has the embedded analyzer.
        analyzer_base_url: The address of that model's server. It never shares `base_url`.
        analyzer_options: That model's options. It never shares `model_options`.
        skills: The import paths of the user's own skills.
        guess_names: Whether a name that fits no object, or several, goes to the likeliest without a question.
        closer_look: Whether a closer look adds viewpoints. Turning it off is an ablation of the perceptor's feedback.
    """

    scene: str | None = None
    seed: int = 0
    model: str | None = None
    base_url: str | None = None
    timeout: float = TIMEOUT
    style: str = "goals"
    max_rounds: int = 10
    objects: str | None = None
    generator: str = NO_GENERATOR
    policy: str | None = None
    max_steps: int = 30
    detector: str = "default"
    analyzer: bool = True
    simulator: bool = True
    feedback: str = "visual"
    camera: str = "exact"
    hide_meshes: bool = False
    camera_moves: bool = True
    arm: str | None = None
    speed: float | None = None
    model_options: dict[str, object] | None = field(default=None, hash=False)
    analyzer_model: str | None = None
    analyzer_base_url: str | None = None
    analyzer_options: dict[str, object] | None = field(default=None, hash=False)
    skills: list[str] | None = field(default=None, hash=False)
    guess_names: bool = False
    closer_look: bool = True

    def __post_init__(self) -> None:
        if self.policy and self.generator == NO_GENERATOR:
            object.__setattr__(self, "generator", "diffusion")


def read_settings(schema: type[SettingsT], context: object) -> SettingsT:
    """Build settings from stored values, or from a context that may belong to a user's enclosing graph.

    Args:
        schema: A dataclass whose fields all have defaults.
        context: None, a mapping, or any object with attributes. If it has a field `premotor`, the settings are read
            from that alone. Otherwise its fields with the settings' names are used, and the rest are ignored.
    """
    if (nested := _field(context, CONTEXT_KEY)) is not None:
        context = nested
    values = {entry.name: _field(context, entry.name) for entry in fields(schema)}  # type: ignore[arg-type]
    return schema(**{name: value for name, value in values.items() if value is not None})


def _field(context: object, name: str) -> object:
    return context.get(name) if isinstance(context, Mapping) else getattr(context, name, None)
