"""Plan Diffuser on an arm with fingers, or on a capture: plan step by step, rehearse, and show each step's picture.

No network paints or follows these pictures, since the shipped ones know only the simulated view from above. The
planner reads the scene that geometry predicts, and the rehearsal and the execution are MultiTalk's.
"""

from langgraph.graph import END, StateGraph

from premotor.graphs.dialogue import person, route_talk
from premotor.graphs.execution.flow import add_rehearsed_execution
from premotor.graphs.execution.obstruction import route_rehearsal
from premotor.graphs.multitalk.graph import route_layout
from premotor.graphs.multitalk.nodes import layout, perceive, propose, rehearse
from premotor.graphs.nodes import ArmGraph, WorkcellSource, add_nodes, unless_ended
from premotor.graphs.plan_diffuser.gripper_nodes import edit, imagine, join_steps, planner, predict
from premotor.graphs.plan_diffuser.state import INITIAL_STATE, DiffuserState
from premotor.graphs.settings import Settings
from premotor.graphs.start import add_start
from premotor.graphs.state import Input
from premotor.prompts.dialogue import Brief


def build(workcells: WorkcellSource) -> ArmGraph[DiffuserState]:
    """Build the graph, which the caller compiles.

    Args:
        workcells: Gives each thread's workcell, which must be a `GripperWorkcell`.
    """
    graph = StateGraph(DiffuserState, Settings, input_schema=Input)
    add_nodes(graph, workcells, perceive=perceive, planner=planner, person=person, predict=predict)
    add_nodes(graph, workcells, join_steps=join_steps, layout=layout)
    add_nodes(graph, workcells, rehearse=rehearse, imagine=imagine, propose=propose)
    add_start(graph, workcells, INITIAL_STATE)  # START, begin, inspect, perceive
    graph.add_conditional_edges("perceive", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges(
        "planner", route_reply, ["predict", "join_steps", "perceive", "person", "planner", "approve", END]
    )
    graph.add_conditional_edges("person", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges("predict", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges("join_steps", unless_ended("layout"), ["layout", END])
    graph.add_conditional_edges("layout", route_layout, ["rehearse", "perceive", "planner", END])
    graph.add_conditional_edges(
        "rehearse", route_rehearsal, {"propose": "imagine", "planner": "planner", "obstructed": "obstructed", END: END}
    )
    graph.add_conditional_edges("imagine", unless_ended("propose"), ["propose", END])
    graph.add_conditional_edges("propose", unless_ended("approve"), ["approve", END])
    add_rehearsed_execution(graph, workcells, edit)  # inspect, recover, approve, edit, recheck, execute, verify
    return graph


def route_reply(state: DiffuserState) -> str:
    """A step's outcome is predicted, and a finished plan is rehearsed as a whole."""
    return route_talk(state) or ("join_steps" if state["dialogue"][-1]["brief"] == Brief.DONE else "predict")
