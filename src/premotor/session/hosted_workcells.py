"""The workcells of threads whose checkpoints are kept by a LangGraph server, or by a user's own graph."""

import threading
from collections import OrderedDict
from dataclasses import asdict, replace
from hashlib import sha256
from pathlib import Path

from premotor.core.errors import InputError
from premotor.graphs.model_clients import create_client
from premotor.graphs.settings import Settings
from premotor.graphs.workcells.base import Workcell
from premotor.robots.arms.names import check_speed, resolve_arm_name
from premotor.session.assembly import open_workcell, store_table
from premotor.session.objects_folder import digest_objects, move_objects
from premotor.session.options import (
    PLAN_DIFFUSER,
    RunOptions,
    check_camera,
    check_seed,
    check_timeout,
    check_types,
    resolve_paths,
    resolve_skills,
    uses_suction,
)
from premotor.session.paths import ensure_writable, home
from premotor.session.rigs import rig_for
from premotor.session.storage.integrity import check_ledger
from premotor.session.storage.thread import Thread, is_thread_id
from premotor.session.table_setup import set_up_table

_MAX_LOADED = 8
"""The most workcells of one method that stay in memory. Any other is read from its folder again."""


class HostedWorkcells:
    """A `WorkcellSource` for one method. A thread's first request sets its table; the model may change with each."""

    def __init__(self, method: str) -> None:
        self._method = method
        self._loaded: OrderedDict[str, tuple[Settings, Workcell]] = OrderedDict()
        self._lock = threading.Lock()

    def __call__(self, thread: str, settings: Settings) -> Workcell:
        """Return a thread's workcell. Raises `InputError` if the settings are invalid."""
        name = thread if is_thread_id(thread) else sha256(thread.encode()).hexdigest()[:32]
        with self._lock:
            loaded = self._loaded.pop(name, None)
            workcell = loaded[1] if loaded and loaded[0] == settings else self._open(name, settings)
            check_ledger(workcell.ledger, Thread(workcell.folder).record())
            self._loaded[name] = settings, workcell
            if len(self._loaded) > _MAX_LOADED:
                self._loaded.popitem(last=False)
            return workcell

    def _open(self, name: str, settings: Settings) -> Workcell:
        check_seed(settings.seed)
        check_timeout(settings.timeout)
        client = create_client(settings, is_context=True)
        thread = Thread(ensure_writable(home() / "studio" / f"{self._method}-{name}"))
        if not thread.exists:
            resolve_paths({"detector": settings.detector})
            check_camera(settings.camera)
            options = RunOptions(
                self._method, scene=settings.scene, seed=settings.seed, objects=settings.objects, arm=settings.arm
            )
            check_types(options)
            check_speed(settings.speed)
            settings = replace(settings, arm=settings.arm and resolve_arm_name(str(settings.arm)))
            settings = replace(settings, skills=resolve_skills(settings.skills) or None)
            if self._method == PLAN_DIFFUSER and not uses_suction(self._method, settings.arm):
                raise InputError("this graph is for the ur5e with a suction cup; premotor run takes other arms")
            table = set_up_table(options)
            store_table(thread.folder, self._method, table, settings)
            digests = digest_objects(settings.objects)
            thread.update_record(
                method=self._method,
                settings=asdict(settings),
                arm_digest=rig_for(self._method, settings.arm).digest,
                object_digests=digests,
                limits_file=settings.scene and str(Path(settings.scene).resolve()),
                has_limits=bool(table.limits),
                regions=table.regions,
            )
        stored_objects = thread.record().settings.get("objects")
        if stored_objects and not Path(str(stored_objects)).is_dir() and Path(str(settings.objects)).is_dir():
            move_objects(thread, str(settings.objects))
        workcell = open_workcell(thread, client)[0]
        thread.update_record(total_sent=check_ledger(workcell.ledger, thread.record()))
        return workcell
