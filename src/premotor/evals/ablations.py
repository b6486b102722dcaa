"""The ablations of the two arm methods. Each names the fields of the graphs' `Settings` that it changes."""

from collections.abc import Mapping

_Ablations = Mapping[str, Mapping[str, bool | str]]

MULTITALK_ABLATIONS: _Ablations = {
    "planner+analyzer": {"simulator": False},
    "planner+simulator": {"analyzer": False},
    "planner": {"analyzer": False, "simulator": False},
    "no-closer-look": {"closer_look": False},
    "no-solver": {"style": "primitives"},
    "primitives+analyzer": {"style": "primitives", "simulator": False},
    "primitives+simulator": {"style": "primitives", "analyzer": False},
    "primitives-alone": {"style": "primitives", "analyzer": False, "simulator": False},
}
PLAN_DIFFUSER_ABLATIONS: _Ablations = {"single-shot": {"feedback": "none"}, "memory": {"feedback": "memory"}}
ABLATIONS: _Ablations = {**MULTITALK_ABLATIONS, **PLAN_DIFFUSER_ABLATIONS}
