"""`premotor detect`: what a capture shows."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from premotor.core.errors import InputError
from premotor.core.names import name_words
from premotor.core.scene import SceneObject
from premotor.language.noun_phrases import as_phrase
from premotor.language.wording import listed
from premotor.prompts.dialogue import check_words
from premotor.robots.cameras.capture import read_capture
from premotor.session import store
from premotor.tools.perception.detector_factory import DEFAULT, fr3_detector

FORMAT = 1
MAX_NAMES = 200


def detect(options: dict[str, Any], wanted: Sequence[str], out: Path) -> tuple[dict[str, Any], str]:
    """The result, and the same as a table."""
    name = options.get("detector", DEFAULT)
    if blank := [words for words in wanted if not name_words(check_words(words, "a name to find"))]:
        raise InputError(f'--find needs words, such as "red mug", not "{blank[0]:.40}"')
    if len(wanted) > MAX_NAMES:
        raise InputError(f"--find takes at most {MAX_NAMES} names, not {len(wanted)}")
    views = read_capture(folder := Path(options["capture"]))
    picture = store.writable(out) / f"{folder.name}-detections.jpg"
    from premotor.tools.perception.lookup import find_names
    from premotor.tools.perception.overlay import overlay
    from premotor.tools.perception.perceptor import sighted

    sought = [as_phrase(words).words for words in wanted]
    sighting = sighted([view.frame for view in views], fr3_detector(name, options.get("objects")), {}, sought)
    matches = find_names(wanted, sighting, name)
    overlay(sighting).save(picture, quality=88)
    things = list(map(_described, sighting.scene.values()))
    fits = [{"tilt": round(view.tilt, 2), "offset": round(view.offset, 4) + 0.0} for view in views]
    rows = [f"{'object':<26}{'centre, m':<24}{'size, mm':<18}colour"]
    for thing in things:
        centre, size = (
            ", ".join(f"{v:.3f}" for v in thing["position"]),
            " x ".join(f"{1000 * v:.0f}" for v in thing["size"]),
        )
        rows.append(f"{thing['id']:<25} {centre:<24}{size:<18}{thing['color']}")
    rows += [f"The pose was corrected by {fit['tilt']:.1f} degrees and {1000 * fit['offset']:.0f} mm." for fit in fits]
    found = {"format": FORMAT, "objects": things, "table": fits, "picture": str(picture)}
    found |= {"found": matches, "warnings": sighting.warnings}
    rows += [_answer(words, ids) for words, ids in matches.items()]
    rows += [f"warning: {warning}" for warning in sighting.warnings]
    return found, "\n".join([*rows, f"picture: {picture}"])


def _answer(words: str, ids: list[str]) -> str:
    return f'"{words}": {listed(ids, "or")}' if ids else f"I see no {as_phrase(words).words}."


def _described(thing: SceneObject) -> dict[str, Any]:
    position, size = ([round(float(value), 4) + 0.0 for value in values] for values in (thing.position, thing.size))
    names = {"id": thing.id, "type": thing.type, "color": thing.colors[0]}
    return {**names, "position": position, "yaw": round(math.degrees(thing.yaw), 1), "size": size}
