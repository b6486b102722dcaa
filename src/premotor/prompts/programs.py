"""The prompts of two baselines, in which a chat model writes Python: ProgPrompt and Code as Policies."""

from premotor.core.scene import UNKNOWN, Scene
from premotor.core.work_area import STANDARD_AREA

_POSITION_DECIMALS = 3
"""Positions are given to the millimetre."""

_CONVENTIONS = f"""\
# Metres from the robot's base: x forward, y to its left. The arm works within {STANDARD_AREA.workspace}.
# The table's halves meet at y = 0, and its quadrants at (0.5, 0). Two objects cannot share a spot.
# Nothing can be imported; sqrt, sin, cos, atan2, hypot and pi exist."""

PROGPROMPT = f"""\
Complete the last function of each robot program. Reply with that one function, in Python, and nothing else.

{_CONVENTIONS}
# Actions: grab(name), put_at(x, y), put_where(name): at the spot where that object stood at the start.
# Checks: holding() gives the name in the hand or None; is_free(x, y).
# These functions exist already. Call them, and do not define them."""

_EXAMPLE_POSITIONS = "objects = {'mug_1': (0.41, 0.22), 'sponge_1': (0.58, -0.1), 'orange_1': (0.36, -0.25)}"

PROGPROMPT_EXAMPLES = (
    (
        f"{_EXAMPLE_POSITIONS}\n\ndef task():\n    # bring the sponge to the near left corner",
        """\
def task():
    # 1: take the sponge
    grab("sponge_1")
    # 2: make sure of it, and else take it again
    if holding() != "sponge_1":
        grab("sponge_1")
    # 3: set it down
    put_at(0.32, 0.33)""",
    ),
    (
        f"{_EXAMPLE_POSITIONS}\n\ndef task():\n    # put the orange where the mug is",
        """\
def task():
    # 1: the spot is taken, so clear it
    if not is_free(0.41, 0.22):
        grab("mug_1")
        put_at(0.62, 0.25)
    # 2: move the orange
    grab("orange_1")
    put_where("mug_1")""",
    ),
)
"""Tasks and their replies. They are given as turns of the chat, or a small model echoes them or adds prose."""

CODE_AS_POLICIES = f"""\
Write Python that carries out the last comment of each message. Reply with the code and nothing else.

{_CONVENTIONS}
# get_obj_names() -> list of str; get_obj_pos(name) -> (x, y), as it is now; get_obj_size(name) -> (x, y, z)
# put_first_on_second(name, target) moves an object to target, which is a point (x, y); say(text) speaks.
# These functions exist already. Call them, and do not define them. Define any other helper that you use."""

CODE_AS_POLICIES_EXAMPLES = (
    (
        "objects = ['mug_1', 'sponge_1', 'orange_1']\n# move the sponge 10 cm to the left",
        'x, y = get_obj_pos("sponge_1")\nput_first_on_second("sponge_1", (x, y + 0.1))',
    ),
    (
        "objects = ['red_block_1', 'red_block_2', 'mug_1']\n# space the blocks evenly along the far edge",
        """\
def spaced(start, end, count):
    return [start + (end - start) * i / max(count - 1, 1) for i in range(count)]
blocks = [name for name in get_obj_names() if "block" in name]
for name, y in zip(blocks, spaced(-0.3, 0.3, len(blocks))):
    put_first_on_second(name, (0.68, y))""",
    ),
)


def progprompt_task(scene: Scene, request: str) -> str:
    """State a task for `PROGPROMPT`: each named object's (x, y) in metres, and the function to complete."""
    positions = {
        id_: (round(obj.x, _POSITION_DECIMALS), round(obj.y, _POSITION_DECIMALS))
        for id_, obj in scene.items()
        if obj.type != UNKNOWN
    }
    return f"objects = {positions}\n\ndef task():\n    {_as_comment(request)}"


def policies_task(scene: Scene, request: str) -> str:
    """State a task for `CODE_AS_POLICIES`: the ids of the named objects, and the request as a comment."""
    ids = [id_ for id_, obj in scene.items() if obj.type != UNKNOWN]
    return f"objects = {ids}\n{_as_comment(request)}"


def _as_comment(request: str) -> str:
    return f"# {' '.join(request.split())}"
