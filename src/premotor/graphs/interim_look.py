"""What a thread learns of its table between two requests: from a look on its own, or from the person's names.

It is kept in the thread's folder, and the first look of the next request starts from it, so that the ids stay the same.
"""

from dataclasses import replace
from functools import wraps
from pathlib import Path

from langgraph.runtime import Runtime
from pydantic import BaseModel

from premotor.core.errors import InputError, suggest
from premotor.core.files import write_atomically
from premotor.core.names import MAX_NAME_LENGTH, standard_name
from premotor.core.scene import UNKNOWN, Scene, SceneObjectRecord, dump_scene, load_scene, make_id
from premotor.core.validation import load_stored
from premotor.graphs.nodes import Context, Node
from premotor.graphs.observations import rename_in_history
from premotor.graphs.start import count_requests
from premotor.graphs.state import Picture, State
from premotor.graphs.workcells.base import Workcell
from premotor.tools.perception.naming.appearance import assign_name

FORMAT = 1
FILE = "interim.json"

_NEVER = -1
"""A number of requests that no thread has."""


class InterimLook(BaseModel):
    """The table as it is known after some number of requests.

    Attributes:
        format: The version of the file's layout.
        requests: How many requests the thread had started. Once it has started another, the file is out of date.
        scene: The objects.
        picture: The latest look's picture, if that is later than the request's.
        new_ids: The new id of each object that the person has renamed, by the id that the thread's history has for it.
    """

    format: int = FORMAT
    requests: int
    scene: list[SceneObjectRecord]
    picture: Picture | None = None
    new_ids: dict[str, str] = {}

    @classmethod
    def load(cls, folder: Path, requests: int) -> "InterimLook | None":
        """Return what was stored after that many requests, if anything was."""
        if not (folder / FILE).exists():
            return None
        stored = load_stored(cls, folder / FILE, FORMAT, advice="delete it")
        return stored if stored.requests == requests else None

    @classmethod
    def latest(cls, folder: Path, state: State) -> "InterimLook":
        """Return what is known now: the stored look, or else the table as the state's request left it."""
        return cls.load(folder, count_requests(state)) or cls.of_state(state)

    @classmethod
    def of_state(cls, state: State) -> "InterimLook":
        """Return the table as the state's request left it."""
        return cls(requests=count_requests(state), scene=state.get("last") or state.get("scene", []))

    @staticmethod
    def discard(folder: Path) -> None:
        """Forget a look that was taken while a request waited, since that request now goes on and may move things."""
        if (folder / FILE).exists():
            InterimLook(requests=_NEVER, scene=[]).save(folder)  # A database keeps a file that is only deleted.

    def save(self, folder: Path) -> None:
        """Store it in a thread's folder."""
        write_atomically(folder / FILE, self.model_dump_json())

    def renamed(self, id_: str, name: str) -> "InterimLook":
        """Return a copy in which an object has the person's name, and an id made from that.

        An object that was matched to a model keeps its type, which gives its shape.

        Raises:
            InputError: If there is no such object, or the name cannot be used.
        """
        scene, name = load_scene(self.scene), standard_name(name)
        if id_ not in scene:
            raise InputError(f'the table has no object "{id_}"; {suggest(id_, scene)}')
        if not any(map(str.isalpha, name)) or name == UNKNOWN or len(name) > MAX_NAME_LENGTH:
            raise InputError(f"a name needs some letters, and at most {MAX_NAME_LENGTH} characters")
        obj, taken = scene[id_], {*scene, *self.new_ids}
        if obj.type == UNKNOWN:
            raise InputError("that is an obstacle, which the arm cannot move under any name")
        new_id = make_id(name, taken)
        if obj.hulls and obj.appearance:
            obj = replace(assign_name(obj, name), is_known=True)
        objects: Scene = {**scene, id_: replace(obj, id=new_id)}
        first_id = next((old for old, new in self.new_ids.items() if new == id_), id_)
        return self.model_copy(update={"scene": dump_scene(objects), "new_ids": {**self.new_ids, first_id: new_id}})


def starting_from_interim_look(perceive: Node) -> Node:
    """Wrap a method's perceptor, so that a request's first look expects what has been learnt since the last request."""

    @wraps(perceive)
    def run(state: State, runtime: Runtime[Context[Workcell]]) -> State:
        is_first = not state["pictures"]
        interim = InterimLook.load(runtime.context.workcell.folder, count_requests(state) - 1) if is_first else None
        if interim is None:
            return perceive(state, runtime)
        known: State = {"scene": interim.scene, "history": rename_in_history(state.get("history", []), interim.new_ids)}
        return {**known, **perceive({**state, **known}, runtime)}

    return run
