"""The embedded planner: the model reads the request, and its candidate plans are run against the table and ranked."""

import operator
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from premotor.core.errors import ReplyError
from premotor.core.faults import Fault
from premotor.core.scene import Scene
from premotor.language import recall
from premotor.language.constructs import construct_of
from premotor.language.goals import GoalStatement, stated_goals
from premotor.language.grammar import grammar_of
from premotor.language.history import History, Past
from premotor.language.memory import resolve_names
from premotor.language.places import Formation
from premotor.language.replies import ASK_WHAT, DONE, Ask, Decline, Say, moves_objects
from premotor.language.selectors import Resolver
from premotor.language.selectors.base import NothingFits, SeveralFit
from premotor.language.terms import Plan, Term, quote, read
from premotor.language.validation import check_plan
from premotor.language.wording import describe, describe_noun, join_words
from premotor.llm.client import Client
from premotor.prompts.dialogue import Brief, Source, Turn, has_turn, is_objection
from premotor.prompts.embedded import calls
from premotor.prompts.embedded.conversation import Conversation, earlier_replies, turns_since_person
from premotor.prompts.embedded.grounding import Grounder
from premotor.prompts.embedded.names import PhraseMatcher
from premotor.prompts.embedded.negation import drops_negation

# A candidate's probability is summed with those of the others that come to the same on this table.
MIN_MOTION_PROBABILITY = 0.5
"""A less likely plan is a guess, and a question replaces it. This limit was set on the development cases."""
MIN_SPEECH_PROBABILITY = 0.2
"""The same for a reply that moves nothing."""
MIN_REFUSAL_PROBABILITY = 0.05
"""The same for a refusal, whose probability is shared among the verbs that it may name."""
MIN_ALTERNATIVE_PROBABILITY = 0.15
"""From here on, a plan is taken in place of a likelier one that makes no sense, such as one "in" a solid block."""
MAX_RIVAL_RATIO = 0.4
"""If a plan with another motion has more than this share of the best one's probability, the person is asked."""

Adjustment = Callable[[Plan], Plan]
"""What a method does to a plan before it solves it, such as taking a near colour for an absent one."""


class _Reading(NamedTuple):
    """What a candidate comes to on this table.

    Attributes:
        reply: The planner's reply, if the candidate is chosen.
        effect: A value that is equal for candidates with the same effect.
        is_sound: False if its goals contradict each other or make no sense for their objects.
    """

    reply: Plan
    effect: Hashable
    is_sound: bool = True


def plan(
    client: Client, scene: Scene, dialogue: Sequence[Turn], style: str, past: Past = (), adjust: Adjustment = tuple
) -> Plan:
    """Return the planner's next reply.

    It never answers an objection with its second guess. After the simulator's it declines, and after the analyzer's
    it asks the person.

    Args:
        client: The embedded model.
        scene: The detected objects.
        dialogue: The turns so far, with the earlier requests.
        style: "goals" or "primitives".
        past: The thread's earlier tables.
        adjust: See `Adjustment`.
    """
    for entry in turns_since_person(dialogue)[-1:]:
        if entry["brief"] == Brief.ALREADY:
            return (DONE,)
        if is_objection(entry) and entry["brief"] != Brief.EDIT:
            return (ASK_WHAT,) if entry["source"] == Source.ANALYZER else read("decline(blocked)")

    conversation = Conversation(dialogue, (obj.type for obj in scene.values()))
    resolver = Resolver(scene, History(past))
    matcher = PhraseMatcher(scene, partial(calls.score_name, client))
    earlier = earlier_replies(dialogue)
    grounder = Grounder(resolver, matcher, earlier, conversation.present_words)
    table = _Table(scene, past, grounder, adjust, has_turn(dialogue, Brief.LOOKED))
    readings: dict[Hashable, _Reading] = {}
    probabilities: dict[Hashable, float] = defaultdict(float)
    for candidate, probability in calls.read_request(client, conversation.prompt):
        if drops_negation(candidate, conversation.request):
            continue
        reading = table.try_out(_to_goals(tuple(map(conversation.restore, candidate))))
        probabilities[readings.setdefault(reading.effect, reading).effect] += probability
    ranked = _rank([(reading, probabilities[effect]) for effect, reading in readings.items()])
    if conversation.is_insisting and ranked and _moves(ranked[0][0]) and ranked[0][1] >= MIN_ALTERNATIVE_PROBABILITY:
        reply = ranked[0][0]  # Asking again would lead nowhere. The person sees the guess before approving it.
    elif conversation.is_answering_plan and (correction := _find_least_change(ranked, earlier[0])):
        reply = correction
    else:
        reply = _choose(_avoid_repeating(ranked, earlier[0]) if conversation.is_answering_which else ranked)
    return _to_primitives(reply) if style == "primitives" else reply


def _rank(readings: list[tuple[_Reading, float]]) -> list[tuple[Plan, float]]:
    """Order the replies by probability. One that makes no sense here gives way to a plausible one that does."""
    readings = sorted(readings, key=lambda pair: -pair[1])
    sound = [(reading.reply, probability) for reading, probability in readings if reading.is_sound]
    if not readings or readings[0][0].is_sound:
        return sound
    if not sound or not _moves(sound[0][0]) or sound[0][1] < MIN_ALTERNATIVE_PROBABILITY:
        return [(readings[0][0].reply, readings[0][1]), *sound]
    remainder = 1 - sum(probability for reading, probability in readings if not reading.is_sound)
    return [(reply, probability / remainder) for reply, probability in sound]


def _avoid_repeating(ranked: list[tuple[Plan, float]], question: Plan) -> list[tuple[Plan, float]]:
    """A reading by which the person's answer settles nothing gives way to a plausible one by which it does."""
    others = [(reply, probability) for reply, probability in ranked if reply != question]
    return others if others and others[0][1] >= MIN_ALTERNATIVE_PROBABILITY else ranked


def _find_least_change(ranked: list[tuple[Plan, float]], rejected: Plan) -> Plan | None:
    """If two readings of a correction compete, return the one that changes just one word of the rejected plan."""
    rivals = [reply for reply, probability in ranked if _moves(reply) and probability > MAX_RIVAL_RATIO * ranked[0][1]]
    least = [reply for reply in rivals if _differs_in_one_word(reply, rejected)]
    if len(rivals) < 2 or len(least) != 1 or not _moves(ranked[0][0]):
        return None
    probability = next(probability for reply, probability in ranked if reply == least[0])
    return least[0] if probability >= MIN_ALTERNATIVE_PROBABILITY else None


def _differs_in_one_word(first: Plan, second: Plan) -> bool:
    old, new = ([term.name for statement in plan for term in statement.walk()] for plan in (first, second))
    return len(old) == len(new) and sum(map(operator.ne, old, new)) == 1


def _choose(ranked: list[tuple[Plan, float]]) -> Plan:
    """Return the likeliest reply, or a question if it is unlikely or another motion is nearly as likely."""
    if not ranked:
        return (ASK_WHAT,)
    (best, probability), *others = ranked
    if not _moves(best):
        limit = MIN_REFUSAL_PROBABILITY if best[0].name == Decline.name else MIN_SPEECH_PROBABILITY
        return best if probability >= limit else (ASK_WHAT,)
    for rival, rival_probability in others:
        if _moves(rival) and rival_probability > MAX_RIVAL_RATIO * probability:
            first, second = (join_words(list(map(describe, reply))) for reply in (best, rival))
            question = f"I can read that in two ways: {first}; or {second}. Please say it in other words."
            return (Term("ask", (quote(question),)),)
    return best if probability >= MIN_MOTION_PROBABILITY else (ASK_WHAT,)


def _moves(reply: Plan) -> bool:
    return any(map(moves_objects, reply))


class _Table(NamedTuple):
    """What a candidate is tried out on."""

    scene: Scene
    past: Past
    grounder: Grounder
    adjust: Adjustment
    has_looked: bool

    def try_out(self, candidate: Plan) -> _Reading:
        """Ground a candidate. If it needs an object that is ambiguous or absent, the reply asks or looks instead."""
        reply = candidate
        try:
            reply = check_plan(self.grounder.ground(candidate), grammar_of(self.scene))
            return _Reading(reply, self._find_effect(reply))
        except SeveralFit as fault:
            reply = (Term("ask", (Term("which"), fault.group)),)
        except NothingFits as fault:
            reply = (self._look_or_give_up(fault.term, is_query=candidate[0].name == Say.name),)
        except ReplyError:
            reply = (ASK_WHAT,)
        except Fault:  # The graph meets the same fault, and explains it.
            return _Reading(reply if reply is not candidate else (ASK_WHAT,), reply, is_sound=False)
        return _Reading(reply, reply)

    def _find_effect(self, reply: Plan) -> Hashable:
        """Return an answer's text, or each object's places.

        Raises:
            Fault: If the reply does not fit the table.
        """
        if isinstance(talk := construct_of(reply[0]), Ask | Say):
            if reply[0].args[0].name in ("exists", "where", "among", "holds") and (absent := self._absent(reply)):
                raise NothingFits(absent, brief="")
            return talk.respond(self.scene, self.past)
        goals = tuple(statement for statement in reply if isinstance(construct_of(statement), GoalStatement))
        if len(goals) < len(reply):  # It has notes, which may give the names that its goals use.
            return reply
        goals = self.adjust(recall.resolve_past(resolve_names(goals, self.scene), self.scene, self.past))
        if absent := self._absent(goals):  # Even one that is to be left alone: it may be there by another name.
            raise NothingFits(absent, brief="")
        stated = stated_goals(goals, self.scene, range(len(goals)), self.scene)
        orders = {goal.ids for goal in stated if isinstance(goal.place, Formation)}
        return frozenset({(id_, _in_for_on(goal.place.term)) for goal in stated for id_ in goal.ids} | orders)

    def _absent(self, reply: Plan) -> Term | None:
        """Return the first selector for a name that fits nothing. A mere colour or kind may well have no objects."""
        absent = (term for statement in reply for term in statement.walk() if term in self.grounder.phrases)
        return next((term for term in absent if any(part.name in ("type", "described") for part in term.walk())), None)

    def _look_or_give_up(self, selector: Term, is_query: bool) -> Term:
        phrases = (self.grounder.phrases.get(term) for term in selector.walk())
        name = quote(next(filter(None, phrases), None) or describe_noun(_without_article(selector)))
        if not self.has_looked:
            return Term("look", (name,))
        return Term("say", (Term("missing", (name,)),)) if is_query else Term("decline", (Term("missing"), name))


def _in_for_on(place: Term) -> Term:
    """`on` a container is `in` it, and `in` anything else is no sound goal, so the two never compete."""
    return Term("in", place.args) if place.name == "on" else place


def _without_article(selector: Term) -> Term:
    return selector.args[0] if selector.name in ("the", "any") else selector


def _to_goals(candidate: Plan) -> Plan:
    """Only a move with a height needs primitives."""
    match candidate:
        case (Term("grasp", (obj,)), Term("move", (x, y))):
            return (Term("put", (obj, Term("at", (x, y)))),)
    return candidate


def _to_primitives(reply: Plan) -> Plan:
    """The model does no arithmetic, so only goals that give coordinates can be written as primitives."""
    primitives: list[Term] = []
    for statement in reply:
        match statement:
            case Term("put", (Term(_, ()) as obj, Term("at", point))) if obj.name != "all":
                primitives += [Term("grasp", (obj,)), Term("move", point)]
            case _ if isinstance(construct_of(statement), GoalStatement):
                return read("decline(coordinates)")
            case _:
                primitives.append(statement)
    return (*primitives, Term("home")) if _moves(reply) and primitives[-1].name != "home" else reply
