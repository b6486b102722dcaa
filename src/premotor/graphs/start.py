"""The first node of an arm graph, which starts a request on a thread that may have had others."""

from dataclasses import asdict

from langgraph.graph import END, START
from langgraph.runtime import Runtime

from premotor.core.errors import InputError
from premotor.core.outcomes import Outcome
from premotor.graphs import history
from premotor.graphs.carry_over import is_embedded, load_state
from premotor.graphs.nodes import ArmGraph, StateT, WorkcellSource, finish, thread_id, unless_ended
from premotor.graphs.settings import Settings, read_settings
from premotor.graphs.state import State, overwrite, set_plan_aside
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Brief, Source, check_words, turn


def add_start(graph: ArmGraph[StateT], workcells: WorkcellSource, initial: State | None = None) -> None:
    """Add the node `begin`, which leads to `inspect`, so that the robot's own state is dealt with first.

    Args:
        graph: The graph to add it to.
        workcells: Gives each thread's workcell.
        initial: The values with which the method's own keys start each request.
    """

    def begin(state: State, runtime: Runtime[Settings]) -> State:
        settings = read_settings(Settings, runtime.context)
        earlier: State = {}
        if is_embedded(runtime) and not state.get("dialogue"):
            try:
                earlier = load_state(workcells(thread_id(runtime), settings).folder)
            except InputError as error:
                return finish(state, Outcome.ERROR, to_sentence(str(error)))
        inputs: State = {"messages": state.get("messages", []), "request": state.get("request", "")}
        return {**earlier, **_open_request({**state, **earlier, **inputs}, settings), **(initial or {})}

    graph.add_node("begin", begin, input_schema=graph.state_schema)
    graph.add_edge(START, "begin")
    graph.add_conditional_edges("begin", unless_ended("inspect"), ["inspect", END])


def count_requests(state: State) -> int:
    """Return how many requests the thread has started. A thread that was stored with no number has had one."""
    return state.get("number", 1 if state.get("dialogue") else 0)


def _open_request(state: State, settings: Settings) -> State:
    """A chat sends all its words as new input, so there a message after a question or a plan is the reply to it."""
    messages = state["messages"]
    is_chat = bool(messages) and messages[-1].type == "human"
    words = check_words(messages[-1].text if is_chat else state["request"], "the request")
    has_waiting_plan = state.get("plan") and not (state["outcome"] or state.get("stopped") or state.get("moved"))
    if is_chat and (state.get("question") or has_waiting_plan):
        return _continue_request(state, words)
    return _new_request(state, words, settings)


def _continue_request(state: State, words: str) -> State:
    reply = turn(Source.USER, words, "" if state["question"] else Brief.REJECTED)
    return {
        "dialogue": overwrite([*state["dialogue"], reply]),
        "question": "",
        "plan": [],
        "motion": "",
        **({} if state["question"] else set_plan_aside(state)),
        "thorough": False,
        "outcome": "",
    }


def _new_request(state: State, request: str, settings: Settings) -> State:
    """Reset all that belongs to one request. The history, the objects' ids and a stopped arm carry over."""
    return {
        "request": request,
        "settings": asdict(settings),
        "number": count_requests(state) + 1,
        "history": history.with_latest_request({**state, "moved": bool(state.get("moved") or state.get("stopped"))}),
        "scene": state.get("last") or state.get("scene", []),
        "stopped": state.get("stopped"),
        "first": [],
        "last": [],
        "pictures": overwrite([]),
        "thorough": False,
        "wants_look": False,
        "dialogue": overwrite([turn(Source.USER, request)]),
        "rounds": 0,
        "reply": "",
        "question": "",
        "fault": None,
        "proposal": None,
        "motion": "",
        "plan_id": "",
        "plan": [],
        "description": "",
        "exhibits": {},
        "set_aside": None,
        "step": 0,
        "moved": False,
        "replans": 0,
        "obstruction": "",
        "outcome": "",
        "message": "",
        "usage": overwrite({"calls": 0, "input_tokens": 0, "output_tokens": 0}),
        "seconds": overwrite({}),
    }
