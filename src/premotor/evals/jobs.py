"""A job is a suite with all that decides its results. It is plain data, so that any worker can build it."""

import hashlib
import importlib
import json
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from premotor.core.errors import InputError, suggest
from premotor.evals.suite import Suite
from premotor.evals.suites import SUITE_MODULES
from premotor.graphs.state import Settings
from premotor.llm.embedded import ADAPTER
from premotor.llm.grid import tuned_folder
from premotor.tools.subgoals.weights import SHIPPED

ABLATIONS: dict[str, dict[str, Any]] = {
    "planner+analyzer": {"simulator": False},
    "planner+simulator": {"analyzer": False},
    "planner": {"analyzer": False, "simulator": False},
    "no-solver": {"style": "primitives"},
    "single-shot": {"feedback": "none"},
    "memory": {"feedback": "memory"},
}
"""Each is settings of a graph."""
NEEDS_GENERAL_MODEL = "needs a general chat model"

_UNTRAINED = ("no-solver", "memory", "progprompt", "code-as-policies")


@dataclass(frozen=True)
class Job:
    suite: str
    options: dict[str, Any] = field(default_factory=dict)
    """Only those that were given: fields of `Settings`, `ablation`, `method`, `size`, and the grid planner's."""

    @property
    def is_embedded(self) -> bool:
        return self.options.get("model", "embedded").partition(":")[0] == "embedded"

    @property
    def needs_general_model(self) -> bool:
        """Whether it asks the embedded model for what that was never trained to do."""
        asked = {self.options.get("ablation"), self.options.get("method")}
        return self.is_embedded and bool(asked & set(_UNTRAINED) or "strategy" in self.options)

    def settings(self) -> Settings:
        given = {each.name: self.options[each.name] for each in fields(Settings) if each.name in self.options}
        return Settings(**given | ABLATIONS.get(self.options.get("ablation", ""), {}))

    def build(self) -> Suite:
        """Raises `InputError` for an option that the suite does not heed."""
        source = importlib.import_module(f"premotor.evals.suites.{SUITE_MODULES[self.suite]}")
        suite: Suite = source.suite_for(self.suite, self.options) if hasattr(source, "suite_for") else source.SUITE
        heeded = {"seed", "model", "base_url", "timeout", "ablation", *suite.options, *suite.details}
        if ablation := self.options.get("ablation"):
            if not (fitting := [name for name, its in ABLATIONS.items() if set(its) <= set(suite.options)]):
                raise InputError(f"the {suite.name} suite has no ablations")
            if ablation not in fitting:
                raise InputError(f'the {suite.name} suite has no ablation "{ablation}"; {suggest(ablation, fitting)}')
        if other := [name for name in self.options if name not in heeded]:
            raise InputError(f"{suite.name} takes no {other[0].replace('max_', '')} option")
        return suite

    def described(self, suite: Suite) -> dict[str, Any]:
        """For the log: all that a resumed run must have the same. A server's URL may hold a secret, and may change."""
        settings = self.settings()
        found = {"suite": self.suite, "seed": settings.seed, "model": settings.model or "embedded"}
        found |= {name: getattr(settings, name) for name in suite.options} | suite.details
        found |= {name: _digest(file) for name, file in _weights(found).items()}
        return dict(json.loads(json.dumps(found | {"ablation": self.options.get("ablation", "full")})))


def _weights(described: dict[str, Any]) -> dict[str, Path]:
    """The files that `premotor train` can write anew under the same name."""
    files = {}
    provider, _, folder = described["model"].partition(":")
    if provider == "embedded" and described["suite"] != "grid":
        files["weights"] = Path(folder or ADAPTER).expanduser() / "adapter_model.safetensors"
    if described.get("decode") in ("raw", "legal") and (tuned := tuned_folder(described["model"])):
        files["grid_weights"] = min(tuned.glob("*.safetensors"), default=tuned / "adapter_model.safetensors")
    if "policy" in described:
        name = "transporter" if described["method"] == "transporter" else "policy"
        files["policy_weights"] = Path(described["policy"] or SHIPPED) / f"{name}.safetensors"
    kind, _, folder = described.get("generator", "").partition(":")
    if kind == "diffusion":
        files["generator_weights"] = Path(folder or SHIPPED) / "inpainter.safetensors"
    return files


def _digest(file: Path) -> str:
    try:
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest()[:12]
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
