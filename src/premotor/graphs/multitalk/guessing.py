"""With `guess_names`, a name that fits no object or several goes to the likeliest one, and the person is told."""

from contextlib import suppress

from premotor.core.faults import Fault
from premotor.core.scene import Scene, dump_scene
from premotor.graphs.observations import rename_objects, user_phrases
from premotor.graphs.state import State
from premotor.language.noun_phrases import to_noun_phrase
from premotor.language.queries.base import describe_position
from premotor.language.selectors import Resolver
from premotor.language.terms import Term
from premotor.prompts.dialogue import Brief, Source, turn
from premotor.tools.perception.naming.guesses import give_name_to, rank_by_likeness


def guess_name(state: State, reply: Term, scene: Scene) -> State | None:
    """Return the update that settles the name which a planner's reply looks for, misses or asks about.

    Returns:
        None if the reply is about none of the person's names, or if a closer look may yet do better than a guess.
    """
    names = [phrase.words for phrase in user_phrases(state) if not phrase.is_group]
    name, candidates = "", list(scene.values())
    match reply:
        case Term("look", (sought,)) | Term("decline", (Term("missing"), sought)):
            name = to_noun_phrase(sought.text).words
        case Term("ask", (Term("which"), group)):
            with suppress(Fault):
                candidates = Resolver(scene).select(group)
                name = next((name for name in names if all(obj.type == name for obj in candidates)), "")
    if name not in names:
        return None
    ranking = rank_by_likeness(name, [obj for obj in candidates if obj.type == name or obj.type not in names])
    if ranking is None or (reply.name == "look" and not ranking.is_clear):
        return None
    renamed, new_ids = give_name_to(ranking.best, name, scene)
    text = f'I am not sure which object is "{name}", and take the one at {describe_position(ranking.best, scene)}.'
    return {**rename_objects(state, new_ids, turn(Source.PERCEPTOR, text, Brief.GUESSED)), "scene": dump_scene(renamed)}
