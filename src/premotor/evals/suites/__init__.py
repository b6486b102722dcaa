"""The evaluation suites, and the table that names them.

To add a suite, write a module with a function `build_suite(name, options)` that returns a `premotor.evals.suite.Suite`,
and add one line to `SUITE_MODULES`. The command line reads the table as it starts, so this module imports nothing.

`everyday` and `analyzer` lie here beside their case files, which the planner's training also reads, to keep their
requests out of its data.
"""

SUITE_MODULES = {
    "multitalk": "multitalk.paper_tasks",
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
    "subgoals": "plan_diffuser.subgoals",
    "captures": "perception.captures",
    "unseen": "perception.unseen_objects",
    "faults": "faults.suite",
    "no-faults": "faults.suite",
}
"""Each suite's name, as `premotor eval` takes it, and the module of this package that builds it."""
