"""The evaluation suites, and the table that names them.

To add a suite, write a module with a function `build_suite(name, options)` that returns a `premotor.evals.suite.Suite`,
and add one line to `SUITE_MODULES`. The command line reads the table as it starts, so this module imports little.

`everyday` and `analyzer` lie here beside their case files, which the planner's training also reads, to keep their
requests out of its data.
"""

from pathlib import Path

from premotor.core.errors import InputError, suggest
from premotor.core.plugins import display_name, is_import_path, resolve_import_path

SUITE_MODULES = {
    "multitalk": "multitalk.paper_tasks",
    "multitalk-hard": "multitalk.hard_conditions",
    "everyday": "everyday",
    "workcell": "workcell.suite",
    "wording": "wording.suite",
    "rehearsal": "multitalk.rehearsal",
    "analyzer": "analyzer",
    "perception": "perception.builtin_objects",
    "objects": "perception.mesh_objects",
    "logic": "multitalk.logic",
    "safeguards": "multitalk.safeguards",
    "grid": "grid",
    "bowls-seen": "plan_diffuser.cliport_tasks",
    "bowls-unseen": "plan_diffuser.cliport_tasks",
    "packing-seen": "plan_diffuser.cliport_tasks",
    "packing-unseen": "plan_diffuser.cliport_tasks",
    "horizon": "plan_diffuser.cliport_tasks",
    "blocks": "plan_diffuser.cliport_tasks",
    "bowls-hard": "plan_diffuser.cliport_tasks",
    "subgoals": "plan_diffuser.subgoals",
    "captures": "perception.captures",
    "unseen": "perception.unseen_objects",
    "faults": "faults.suite",
    "no-faults": "faults.suite",
    "robosuite": "outside",
    "libero-object": "outside",
    "libero-spatial": "outside",
}
"""Each suite's name, as `premotor eval` takes it, and the module of this package that builds it."""

STAGES_OF_SUITES = {
    **dict.fromkeys(("perception", "objects", "subgoals", "captures/found"), "perception"),
    **dict.fromkeys(("captures/named", "captures/absent"), "naming"),
    **dict.fromkeys(("wording", "logic", "analyzer", "grid"), "language"),
    **dict.fromkeys(("rehearsal", "safeguards", "captures/planned"), "motion"),
    **dict.fromkeys(("faults", "no-faults"), "execution"),
}
"""The stage of a failure that names none, by `suite` or `suite/task`. These suites each test one stage."""

_FILE_SUFFIXES = (".yaml", ".yml", ".json")


def is_suite_file(suite: str) -> bool:
    """Tell whether a suite's name is the path of a file of cases."""
    return suite.lower().endswith(_FILE_SUFFIXES)


def resolve_suite(suite: str) -> str:
    """Return a built-in suite's name, or the path of a user's suite in a form that works from any folder.

    Raises:
        InputError: If it is neither.
    """
    if is_suite_file(suite):
        return str(Path(suite).expanduser().resolve())
    if is_import_path(suite):
        return resolve_import_path(suite, "suite")
    if suite.endswith(".py"):
        raise InputError(f"name the suite in that file, as in {suite}:NAME")
    if suite not in SUITE_MODULES:
        raise InputError(f'no suite "{suite}"; {suggest(suite, SUITE_MODULES)}')
    return suite


def name_suite(suite: str) -> str:
    """Return what reports call a suite: a user's goes by its file's name, without the folder."""
    return Path(suite).name if is_suite_file(suite) else display_name(suite)
