"""The replies that say what can be asked, what is remembered, and how to approve. Code words them all."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, name_of
from premotor.language.forms import Syntax
from premotor.language.memory.entries import EntryKind, active_memory
from premotor.language.queries import name_objects
from premotor.language.replies import Talk
from premotor.language.wording import join_words


@dataclass(frozen=True)
class Situation:
    """What guidance is worded from.

    Attributes:
        scene: The table; empty if it has not been looked at.
        skills: What the arm can do, each as the words that follow "I can".
        has_waiting_plan: Whether a plan waits for approval.
    """

    scene: Scene
    skills: Sequence[str]
    has_waiting_plan: bool = False


class Guidance(Talk, ABC):
    """A reply that changes nothing, so that a plan which waits for approval goes on waiting."""

    @abstractmethod
    def respond(self, situation: Situation) -> str:
        """Word the reply."""


class Help(Guidance):
    """Says what can be asked at this table, from its objects, its regions and the arm's skills."""

    name = "help"
    syntax = (Syntax("help"),)
    usage = ("help",)
    hint = "the person asks what they can say"
    phrases = ("say what can be asked",)

    def respond(self, situation: Situation) -> str:
        """List the skills, the objects and the regions, and give requests that name them."""
        objects = [obj for obj in situation.scene.values() if obj.type != UNKNOWN]
        sentences = [f"I can {join_words(situation.skills)}."]
        if objects:
            sentences.append(f"I see {name_objects(objects)}.")
        containers = [name_of(obj.id) for obj in objects if type_of(obj).floor is not None]
        things = [name_of(obj.id) for obj in objects if type_of(obj).floor is None]
        thing = f"the {(things or containers or ['nearest object'])[0]}"
        place = f"in the {containers[0]}" if things and containers else "on the left side"
        examples = [f"put {thing} {place}", f"move {thing} 5 cm to the right", f"where is {thing}?", "undo"]
        sentences.append(f"You can say {_quote_all(examples, 'or')}.")

        if regions := [entry.name for entry in active_memory().of_kind(EntryKind.REGION)]:
            sentences.append(f'I know where to find {_quote_all(regions)}, as in "put {thing} in the {regions[0]}".')
        examples = [f"remember that {thing} goes {place}", "tidy up", "call the far left quarter the store"]
        sentences.append(f"Across threads: {_quote_all([*examples, 'what do you remember?'], 'or')}.")
        return " ".join(sentences)


class Recall(Guidance):
    """Lists what is stored in the memory, and the scene file's regions."""

    name = "recall"
    syntax = (Syntax("recall"),)
    usage = ("recall",)
    hint = "list what is remembered"
    phrases = ("list what is remembered",)

    def respond(self, situation: Situation) -> str:
        """Give every entry in words."""
        memory = active_memory()
        stored = "; ".join(entry.describe() for entry in memory.stored)
        text = f"I remember that {stored}." if stored else "Nothing is stored in my memory."
        return f"{text} The scene file names {_quote_all(list(memory.regions))}." if memory.regions else text


class HowToApprove(Guidance):
    """The person has agreed to the waiting plan in words such as "yes, do it". They are told how to approve, and the
    same plan goes on waiting: no model can approve."""

    name = "how_to_approve"
    syntax = (Syntax("how_to_approve"),)
    usage = ("how_to_approve",)
    hint = "the person's last words only agree to the rehearsed plan, and change nothing"
    phrases = ("say how to approve",)

    def respond(self, situation: Situation) -> str:
        """Name the ways to approve, if there is a plan."""
        if not situation.has_waiting_plan:
            return "No plan is waiting for approval. Tell me what to do."
        return (
            "That has not approved the plan, and has not changed it. To approve it, answer the terminal's question "
            'with just "yes", press Approve, or resume the thread with --yes.'
        )


def _quote_all(texts: Sequence[str], word: str = "and") -> str:
    return join_words([f'"{text}"' for text in texts], word)
