"""A job: a suite's name with every option that decides its results."""

import importlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

from premotor.core.errors import InputError, suggest
from premotor.evals.ablations import ABLATIONS
from premotor.evals.log import DERIVED_SETTINGS, LOG_FILE, digest_of, read_log, settings_of
from premotor.evals.records import LogSettings
from premotor.evals.suite import JobOptions, Suite, SuiteBuilder
from premotor.evals.suites import SUITE_MODULES, resolve_suite
from premotor.evals.suites.user.loading import build_user_suite
from premotor.graphs.settings import Settings, read_settings
from premotor.llm.embedded import ADAPTER, FORMAT1_ADAPTER
from premotor.llm.grid import resolve_grid_weights
from premotor.session.options import BASELINE_POLICIES
from premotor.tools.subgoals.generation.factory import NO_GENERATOR
from premotor.tools.subgoals.weights import SHIPPED

NO_ABLATION = "full"
"""What a log names as its ablation if it has none."""
NEEDS_GENERAL_MODEL = "needs a general chat model"
"""The reason that is given for refusing or skipping a job that the embedded model was not trained for."""

_UNTRAINED_VARIANTS = (
    *(name for name, changes in ABLATIONS.items() if "style" in changes),
    *("memory", "progprompt", "code-as-policies"),
)
"""The ablations and methods that the embedded model was never trained for."""
_COMMON_OPTIONS = ("seed", "model", "base_url", "timeout", "model_options", "ablation")
"""Every suite accepts these."""
_ANALYZER_OPTIONS = ("analyzer_model", "analyzer_base_url", "analyzer_options")
"""Every suite that asks MultiTalk's analyzer accepts these."""
_LOGGED_IF_GIVEN = ("model_options", "analyzer_model", "analyzer_options")
_FORMAT1_MODEL = f"embedded:{FORMAT1_ADAPTER}"
_ADAPTER_FILE = "adapter_model.safetensors"


@dataclass(frozen=True)
class Job:
    """A suite's name and its options. It is plain data, so that a worker in any process can build the suite."""

    suite: str
    options: JobOptions = field(default_factory=lambda: JobOptions())

    @classmethod
    def from_log_settings(cls, settings: LogSettings) -> "Job":
        """Return the job that made a log, but for the server's URL and time-out, which a log does not hold."""
        options = {
            key: value
            for key, value in settings.items()
            if key not in ("suite", *DERIVED_SETTINGS) and value not in (None, NO_ABLATION)
        }
        return cls(settings["suite"], cast(JobOptions, options))

    @property
    def is_embedded(self) -> bool:
        """Whether the model is an embedded one, with the shipped adapter or with the user's."""
        provider, _, _ = self.options.get("model", "embedded").partition(":")
        return provider == "embedded"

    @property
    def is_for_general_models(self) -> bool:
        """Whether the job asks for something that the embedded model was never trained to do."""
        variants = (self.options.get("ablation"), self.options.get("method"))
        return any(variant in _UNTRAINED_VARIANTS for variant in variants) or "strategy" in self.options

    @property
    def needs_general_model(self) -> bool:
        """Whether it asks that of the embedded model."""
        return self.is_embedded and self.is_for_general_models

    def settings(self) -> Settings:
        """Return the arm graphs' settings for this job, with its ablation applied."""
        ablated = ABLATIONS.get(self.options.get("ablation", NO_ABLATION), {})
        return read_settings(Settings, {**self.options, **ablated})

    def build(self) -> Suite:
        """Import the suite's module, and build the suite.

        Raises:
            InputError: If there is no such suite, or if it does not take one of the options or the ablation.
        """
        build: SuiteBuilder = build_user_suite
        if resolve_suite(self.suite) in SUITE_MODULES:
            build = importlib.import_module(f"premotor.evals.suites.{SUITE_MODULES[self.suite]}").build_suite
        suite = build(self.suite, self.options)
        if ablation := self.options.get("ablation"):
            _check_ablation(ablation, suite)
        accepted = {*_COMMON_OPTIONS, *suite.options, *suite.own_settings}
        if _has_analyzer(suite):
            accepted.update(_ANALYZER_OPTIONS)
        for name in self.options:
            if name not in accepted:
                raise InputError(f"{suite.name} takes no {name.removeprefix('max_')} option")
        return suite

    def log_settings(self, suite: Suite) -> LogSettings:
        """Return the settings for the log: everything that must be the same for a run to be resumed.

        The server's URL is left out, because it may hold a secret and may change between runs.

        Args:
            suite: The suite that `build` returned.

        Raises:
            InputError: If a file of weights cannot be read.
        """
        settings = self.settings()
        logged: LogSettings = {"suite": self.suite, "seed": settings.seed, "model": settings.model or "embedded"}
        logged.update(cast(LogSettings, {name: getattr(settings, name) for name in suite.options}))
        logged.update(
            cast(LogSettings, {name: value for name, value in self.options.items() if name in _LOGGED_IF_GIVEN})
        )
        logged.update(suite.own_settings)
        logged.update(_weight_digests(logged))
        if logged["model"] == _FORMAT1_MODEL:
            logged["model"] = "embedded"
        logged["ablation"] = self.options.get("ablation", NO_ABLATION)
        return logged

    def continuing(self, folder: Path) -> "Job":
        """Return the job that goes on with a folder's log, with the defaults of the version that began it.

        Those were the format 1 adapter, and the diffusion generator.
        """
        file = folder / LOG_FILE
        first = [settings_of(record) for record in read_log(file)[:1]] if file.is_file() else []
        options = self.options.copy()
        if first and "generator" not in options and first[0].get("generator") == "diffusion":
            options["generator"] = "diffusion"
        is_default_model = options.get("model", "embedded") == "embedded"
        if first and is_default_model and first[0].get("weights") == _digest(FORMAT1_ADAPTER / _ADAPTER_FILE):
            options["model"] = _FORMAT1_MODEL
        return Job(self.suite, options)

    def skipped_settings(self) -> LogSettings:
        """Return the few settings that identify this job in the note that says it was skipped."""
        named = {key: value for key, value in self.options.items() if key in ("ablation", "method", "strategy")}
        return cast(LogSettings, {**named, "suite": self.suite})


def _has_analyzer(suite: Suite) -> bool:
    """The grid's planner, Plan Diffuser and the baselines have none."""
    is_multitalk = suite.own_settings.get("method", "multitalk") == "multitalk" and "generator" not in suite.options
    return suite.uses_chat_model and is_multitalk and suite.name != "grid"


def _check_ablation(ablation: str, suite: Suite) -> None:
    """Refuse an ablation that changes a setting which the suite does not use."""
    offered = [name for name, changes in ABLATIONS.items() if set(changes) <= set(suite.options)]
    if not offered:
        raise InputError(f"the {suite.name} suite has no ablations")
    if ablation not in offered:
        raise InputError(f'the {suite.name} suite has no ablation "{ablation}"; {suggest(ablation, offered)}')


def _weight_digests(settings: LogSettings) -> LogSettings:
    """Digest the files of weights that a run uses, since `premotor train` can rewrite them under the same name."""
    digests = LogSettings()
    provider, _, adapter = settings["model"].partition(":")
    if provider == "embedded" and settings["suite"] != "grid":
        digests["weights"] = _digest(Path(adapter or ADAPTER).expanduser() / _ADAPTER_FILE)
    provider, _, adapter = settings.get("analyzer_model", "").partition(":")
    if provider == "embedded" and adapter:
        digests["analyzer_weights"] = _digest(Path(adapter).expanduser() / _ADAPTER_FILE)
    if settings.get("decode") in ("raw", "legal") and (tuned := resolve_grid_weights(settings["model"])):
        digests["grid_weights"] = _digest(min(tuned.glob("*.safetensors"), default=tuned / _ADAPTER_FILE))
    if "policy" in settings and settings.get("generator") != NO_GENERATOR:
        name = settings["method"] if settings.get("method") in BASELINE_POLICIES else "policy"
        digests["policy_weights"] = _digest(Path(settings["policy"] or SHIPPED) / f"{name}.safetensors")
    generator, _, folder = settings.get("generator", "").partition(":")
    if generator == "diffusion":
        digests["generator_weights"] = _digest(Path(folder or SHIPPED) / "inpainter.safetensors")
    return digests


def _digest(file: Path) -> str:
    try:
        return digest_of(file.read_bytes())
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
