"""The graphs that `langgraph.json` exports. The server keeps the checkpoints, and each thread's table is a folder."""

import threading
from collections import OrderedDict
from dataclasses import asdict
from functools import partial
from hashlib import sha256

from premotor.graphs.grid import graph as grid_graph
from premotor.graphs.multitalk import graph as multitalk_graph
from premotor.graphs.plan_diffuser import graph as diffuser_graph
from premotor.graphs.state import Settings
from premotor.graphs.workcells import Workcell
from premotor.llm.client import Client
from premotor.llm.factory import chat_model
from premotor.session import assembly, options, store
from premotor.session.table_setup import table
from premotor.tools.perception.detector_factory import checked_detector

__all__ = ["grid", "multitalk", "plan_diffuser"]

_LIVE = 8
"""So many tables stay loaded. Any other is read from its folder again."""

_cells: OrderedDict[tuple[str, str], tuple[Settings, Workcell]] = OrderedDict()
_lock = threading.Lock()


def _workcell(method: str, thread: str, settings: Settings) -> Workcell:
    """A thread's first request sets its table. The model may change with each request."""
    name = thread if store.is_id(thread) else sha256(str(thread).encode()).hexdigest()[:32]
    with _lock:
        if (live := _cells.pop((method, name), None)) is None or live[0] != settings:
            live = settings, _opened(method, name, settings)
        _cells[method, name] = live
        if len(_cells) > _LIVE:
            _cells.popitem(last=False)
        return live[1]


def _opened(method: str, name: str, settings: Settings) -> Workcell:
    options.check_options(settings.seed, settings.timeout)
    client = Client(chat_model(settings.model, settings.base_url, settings.timeout), settings.timeout)
    thread = store.Thread(store.writable(store.home() / "studio" / f"{method}-{name}"))
    if not (thread.folder / store.RECORD).exists():
        checked_detector(settings.detector)
        options.check_camera(settings.camera)
        assembly.create(method, table(method, settings.scene, settings.seed, settings.objects), settings, thread.folder)
        thread.note(method=method, settings=asdict(settings))
    return assembly.reopen(thread.record(), client, thread)[0]


multitalk = multitalk_graph.build(partial(_workcell, "multitalk")).compile(name="multitalk")
plan_diffuser = diffuser_graph.build(partial(_workcell, "plan-diffuser")).compile(name="plan_diffuser")
grid = grid_graph.build().compile(name="grid")
