"""Says what can be asked on a thread, without a model and without moving the camera."""

from premotor.core.scene import Scene
from premotor.graphs.memory_store import read_entries
from premotor.graphs.settings import Settings, read_settings
from premotor.language.memory import Help, Memory, Situation, remembering
from premotor.session.rigs import GripperRig, rig_of_thread
from premotor.session.store import open_store
from premotor.tools.placement.skills.abilities import PICK_AND_PLACE, describe_abilities


def describe_help(thread: str, scene: Scene, database: str | None = None) -> str:
    """Word the reply `help` for a thread, which may be in use.

    Args:
        thread: The thread's id.
        scene: Its table as it was last seen; empty if that is not known.
        database: A PostgreSQL URL, if threads are kept there.
    """
    store = open_store(database)
    record = store.record(thread)
    model = str(record.settings.get("model") or "embedded")
    is_embedded = model.partition(":")[0] == "embedded" and not record.settings.get("base_url")
    rig, abilities = rig_of_thread(record), [PICK_AND_PLACE]
    if isinstance(rig, GripperRig):
        skills = () if is_embedded else read_settings(Settings, record.settings).skills  # It knows no user's skill.
        abilities = describe_abilities(rig.arm, skills or ())
    with remembering(lambda: Memory(read_entries(store.memory()), record.regions)):
        return Help().respond(Situation(scene, abilities))
