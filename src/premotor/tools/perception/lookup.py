"""Looks names up among the objects of a perceived scene, whichever detector found them."""

from collections.abc import Sequence

from premotor.language.noun_phrases import to_noun_phrase
from premotor.tools.perception.detector_factory import is_open_vocabulary
from premotor.tools.perception.interface import Detection
from premotor.tools.perception.naming.matching import match_phrase
from premotor.tools.perception.open_detector import add_appearances
from premotor.tools.perception.perceptor import PerceivedScene


def find_names(names: Sequence[str], perceived: PerceivedScene, detector: str) -> dict[str, list[str]]:
    """Find the objects that each name refers to.

    Args:
        names: Phrases such as "the red mug".
        perceived: The scene to search.
        detector: The name of the detector that found it. One that was given the names has labelled the objects
            itself. For any other, the objects are matched by their SigLIP embeddings.

    Returns:
        For each name, one id if it is clear, several if the user should be asked, and none if the object is absent.
    """
    scene = perceived.scene
    if names and not is_open_vocabulary(detector):
        detections = [Detection(obj, perceived.masks[id_], 0.0) for id_, obj in scene.items()]
        scene = {detection.obj.id: detection.obj for detection in add_appearances(perceived.frames, detections)}
    return {name: match_phrase(to_noun_phrase(name), scene) for name in names}
