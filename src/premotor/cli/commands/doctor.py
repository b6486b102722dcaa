"""`premotor doctor`: tries each thing that a run needs, and says how to mend what fails."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from premotor.core.errors import InputError, ModelError
from premotor.session import store

_PACKAGE = Path(__file__).parents[2]
_SHIPPED = (
    *("llm/adapter/adapter_model.safetensors", "llm/grid/adapter/adapter_model.safetensors"),
    *("tools/subgoals/weights/inpainter.safetensors", "tools/subgoals/weights/policy.safetensors"),
    "tools/perception/naming/vocabulary.safetensors",
)
_DOWNLOADED = {"google/flan-t5-base": 990, "facebook/dinov2-small": 90, "google/flan-t5-small": 310}
_DOWNLOADED |= {"facebook/sam2.1-hiera-tiny": 160, "google/siglip-base-patch16-224": 820}


class Finding(NamedTuple):
    """`status` is `ok`, `note` or `failed`."""

    check: str
    status: str
    message: str

    def __str__(self) -> str:
        return f"{self.status:<8}{self.check:<18}{self.message}"


def examine(model: str | None, base_url: str | None) -> Iterator[Finding]:
    checks: dict[str, Callable[[], tuple[str, str]]] = {
        "rendering": _rendering,
        "shipped weights": _shipped,
        "base models": _downloaded,
        "threads": _threads,
        "model": partial(_model, model, base_url),
    }
    for name, check in checks.items():
        try:
            status, message = check()
        except (InputError, ModelError) as error:
            status, message = "failed", " ".join(str(error).split())
        yield Finding(name, status, message)


def _rendering() -> tuple[str, str]:
    from premotor.robots.rendering.mujoco_renderer import backend

    if (name := backend()) != "software":
        return "ok", f"OpenGL works, through {name}"
    mend = "on Debian or Ubuntu, apt install libegl1 libgl1-mesa-dri, and unset PREMOTOR_RENDER and MUJOCO_GL"
    return "note", f"pictures are ray-cast, which works but is slower; for OpenGL {mend}"


def _shipped() -> tuple[str, str]:
    from safetensors import SafetensorError, safe_open

    for name in _SHIPPED:
        try:
            with safe_open(_PACKAGE / name, "numpy"):
                pass
        except (OSError, SafetensorError):
            return "failed", f"{_PACKAGE / name} is missing or damaged; install Premotor again"
    return "ok", f"all {len(_SHIPPED)} can be read"


def _downloaded() -> tuple[str, str]:
    from huggingface_hub import constants, try_to_load_from_cache

    absent = [name for name in _DOWNLOADED if not isinstance(try_to_load_from_cache(name, "model.safetensors"), str)]
    if not absent:
        return "ok", f"all are in {constants.HF_HUB_CACHE}"
    size = sum(_DOWNLOADED[name] for name in absent)
    cache = next(folder for folder in Path(constants.HF_HUB_CACHE, "any").absolute().parents if folder.exists())
    if shutil.disk_usage(cache).free < size * 10**6:
        return "failed", f"{cache} has no room for {size} MB of models; free some, or set HF_HOME"
    if constants.HF_HUB_OFFLINE:
        return "failed", f"{', '.join(absent)} must be downloaded; unset HF_HUB_OFFLINE, or copy them into HF_HOME"
    return "note", f"first use downloads {size} MB; to do that now: hf download {'; hf download '.join(absent)}"


def _threads() -> tuple[str, str]:
    if isinstance(kept := store.at(None), store.Folders):
        try:
            return "ok", f"kept in {store.writable(store.threads())}"
        except InputError as error:
            return "failed", f"{error}; set PREMOTOR_HOME to a folder of yours"
    return "ok", f"the database answers, and has {len(kept.records())}"


def _model(name: str | None, base_url: str | None) -> tuple[str, str]:
    """One real call of the planner."""
    from premotor.core.errors import ReplyError
    from premotor.core.objects.catalogue import catalogue
    from premotor.language.terms import write
    from premotor.llm.client import Client
    from premotor.llm.factory import chat_model
    from premotor.prompts import roles
    from premotor.prompts.dialogue import turn

    client = Client(chat_model(name, base_url, 60), 60)
    if client.is_compact and "flan-t5-base" in _downloaded()[1]:
        return "note", "the embedded model is not tried until its base is downloaded"
    scene = {"apple_1": catalogue()["apple"].at(0.5, 0.2, id_="apple_1")}
    try:
        reply = roles.planner(client, scene, [turn("user", "move the apple to the middle")], "goals")
    except ReplyError as error:
        return "failed", f"the server answers, but {error}; choose a stronger model"
    except ModelError as error:
        mend = "check that the server runs, that --base-url ends in /v1, and the model's name and key"
        return "failed", f"{error}; {mend}" if name else str(error)
    return "ok", f"{name or 'the embedded model'} planned {ascii(write(reply.plan))[:100]}"
