"""Looks names up among the objects of one sighting, whichever detector made it."""

from collections.abc import Sequence

from premotor.language.noun_phrases import as_phrase
from premotor.tools.perception.detector import Detection
from premotor.tools.perception.naming import matching
from premotor.tools.perception.open_detector import with_appearances
from premotor.tools.perception.perceptor import Sighting


def find_names(names: Sequence[str], sighting: Sighting, detector: str) -> dict[str, list[str]]:
    """For each name one id if it is clear, several if a person should be asked, and none if the thing is absent."""
    scene = sighting.scene
    if names and not detector.startswith("grounded-sam"):  # That one has named the objects by these very names.
        found = [Detection(thing, sighting.masks[id_], 0.0) for id_, thing in scene.items()]
        scene = {each.thing.id: each.thing for each in with_appearances(sighting.frames, found)}
    return {name: matching.find(as_phrase(name), scene) for name in names}
