"""What every method does with its planner's reply before its own planning: the memory, guidance and other talk."""

from collections.abc import Callable
from typing import cast

from langchain_core.messages import AIMessage
from langgraph.runtime import Runtime
from langgraph.store.base import BaseStore

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene
from premotor.graphs import history
from premotor.graphs.dialogue import object_to, record_round, respond
from premotor.graphs.memory_store import write_changes
from premotor.graphs.nodes import Context, WorkcellT_co, finish
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.language.constructs import construct_of, constructs_in
from premotor.language.memory import (
    Guidance,
    Memory,
    Note,
    NotKnown,
    Situation,
    Tidy,
    active_memory,
    remembering,
    resolve_names,
    split_notes,
)
from premotor.language.replies import Ask, Decline, Talk
from premotor.language.selectors import Resolver
from premotor.language.terms import Plan, Term, quote, write
from premotor.language.wording import join_words
from premotor.prompts.dialogue import Brief, Source, turn

_NO_STORE = "I cannot remember or forget anything, since this graph runs without a store. Compile yours with one."

ReplyServer = Callable[..., State]
"""`serve_reply`, or a function with the same arguments that does more."""


def serve_reply(
    state: State, runtime: Runtime[Context[WorkcellT_co]], reply: Plan, scene: Scene, propose: Callable[[Plan], State]
) -> State:
    """Return the update for a planner's reply.

    Args:
        state: The state before the reply.
        runtime: The planner node's.
        reply: The planner's calls.
        scene: The table that the planner was shown.
        propose: Returns the method's update for the calls that are not talk.
    """
    if isinstance(guidance := construct_of(reply[0]), Guidance):
        return _guide(state, runtime.context.workcell, guidance, scene)
    notes, rest = split_notes(reply)
    try:
        if not notes:
            update = _serve_plan(state, reply, scene, propose)
        elif runtime.store is None:
            update = {**record_round(state, write(reply), _NO_STORE), **finish(state, Outcome.DECLINED, _NO_STORE)}
        else:
            memory, text = _take_notes(notes, scene, runtime.store)
            with remembering(lambda: memory):
                update = _after_notes(state, reply, text, _serve_plan(state, rest, scene, propose) if rest else None)
    except Fault as fault:
        update = _after_fault(state, reply, scene, fault)
    return {**_note_small_vocabulary(update, reply, runtime.context), "set_aside": None}


def _note_small_vocabulary(update: State, reply: Plan, context: Context[WorkcellT_co]) -> State:
    """The embedded model has no words for a user's skills, and an adapter of format 1 none for turning or pushing."""
    client, abilities = context.workcell.client, context.workcell.abilities
    is_refusal = reply[0].name == Decline.name and Term("cannot") in reply[0].args
    lacks_words = bool(context.settings.skills) if client.copies_phrases else client.is_compact
    if not (is_refusal and lacks_words and len(abilities) > 1):
        return update
    message = (
        f'The arm cannot do that with the embedded model, which has no "{reply[0].args[1].text}" skill. '
        f"With a general model, which --model chooses, it can {join_words(abilities)}."
    )
    return {**update, "message": message, "messages": [AIMessage(message)]}


def _serve_plan(state: State, plan: Plan, scene: Scene, propose: Callable[[Plan], State]) -> State:
    try:
        resolve_names(plan, scene)
        if any(constructs_in(statement, Tidy) for statement in plan):
            history.resolve_past(plan, state)
    except Fault as fault:
        return _after_fault(state, plan, scene, fault)
    if isinstance(talk := construct_of(plan[0]), Talk):
        return respond(state, talk, scene)
    return propose(plan)


def _after_fault(state: State, plan: Plan, scene: Scene, fault: Fault) -> State:
    """What the memory lacks is asked of the person at once, so that the planner has no chance to guess."""
    if isinstance(fault, NotKnown):
        return respond(state, Ask((quote(fault.question),)), scene)
    return object_to(fault, after=record_round(state, write(plan)))


def _take_notes(notes: list[Note], scene: Scene, store: BaseStore) -> tuple[Memory, str]:
    """Store all the notes, or none if one raises `Fault`. Return the new memory, and the words for the person."""
    before = memory = active_memory()
    sentences = []
    for note in notes:
        memory, sentence = _apply(note, memory, scene)
        sentences.append(sentence)
    write_changes(store, before, memory)
    return memory, " ".join(sentences)


def _apply(note: Note, memory: Memory, scene: Scene) -> tuple[Memory, str]:
    """A note may use a name that an earlier one of the same reply has given."""
    with remembering(lambda: memory):
        return note.apply(memory, Resolver(scene))


def _after_notes(state: State, reply: Plan, text: str, onward: State | None) -> State:
    """Tell the person what was stored. That ends the request, unless a plan follows the notes."""
    if onward is None:
        return {**record_round(state, write(reply), text), **finish(state, Outcome.ANSWERED, text)}
    return {
        **onward,
        "dialogue": [turn(Source.PLANNER, text, Brief.NOTED), *onward.get("dialogue", [])],
        "messages": [AIMessage(text), *onward.get("messages", [])],
    }


def _guide(state: State, workcell: Workcell, guidance: Guidance, scene: Scene) -> State:
    """Give guidance. If the person's words were typed at a plan, that very plan waits again, at no cost in rounds."""
    waiting = state.get("set_aside")
    text = guidance.respond(Situation(scene, workcell.abilities, has_waiting_plan=bool(waiting)))
    if not waiting:
        return {**record_round(state, str(guidance.term), text), **finish(state, Outcome.ANSWERED, text)}
    return {
        **cast(State, waiting),
        "set_aside": None,
        "dialogue": [turn(Source.PLANNER, text, Brief.WAITING)],
        "messages": [AIMessage(text)],
    }
