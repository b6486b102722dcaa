"""Draws a request, together with the findings that would meet it, from the files in `wording/`."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from premotor.core.scene import COLORS
from premotor.llm.analyzer.words import NUMBER_WORDS
from premotor.tools.account.wording import pluralize

WORDING = Path(__file__).parent / "wording"
_NOUNS_FILE = "nouns.txt"

_SLOT = re.compile(r"(?<![A-Za-z])([A-Z]+)(\d?)(s?)(?![A-Za-z])")
_CHOICE = re.compile(r"\(([^()]*)\)")
_HEADING = re.compile(r"= (?P<meaning>.*?)(?: ! (?P<fault>\w+))?(?: \*(?P<weight>\d+))?")
_OBJECT_SLOTS = ("A", "B", "C", "E", "S", "T")
_PLAIN_CHANCES = (0.0, 0.8, 1.0)
"""How often one object has just its name, by the number of references that it is part of."""

PALETTE = (*COLORS, "black")
_OTHER_COLOR_WORDS = {
    "gray": "grey silver",
    "purple": "violet",
    "cyan": "teal turquoise",
    "red": "crimson",
    "blue": "navy",
}
_KINDS = ("fruit", "food", "snack", "drink", "tool", "toy", "container")
_LOOKS = ("striped", "shiny", "spotted", "metal", "glass", "paper", "round", "dark", "open", "plastic", "wooden")
_UNIT_WORDS = {
    "cm": (" cm", " cm", "cm", " centimeters", " centimetres"),
    "mm": (" mm", "mm", " millimetres"),
    "in": (" inches", " in", " inch"),
    "m": (" m", "m", " meters"),
}
_NUMERALS = {number: word for word, number in NUMBER_WORDS.items()}


class Line(NamedTuple):
    """A line of a file. `fault` is a verdict if the meaning is a mistake for these words, and otherwise empty."""

    words: str
    meaning: str
    fault: str


class Phrase(NamedTuple):
    """Words, with their plural if they are a noun, and what they mean in the form of findings."""

    words: str
    meaning: str
    plural: str = ""
    fault: str = ""


@cache
def load_lines() -> dict[str, list[Line]]:
    """Return the lines that may fill each slot. A line is listed as many times as its weight."""
    lines: dict[str, list[Line]] = defaultdict(list)
    for file in sorted(path for path in WORDING.glob("*.txt") if path.name != _NOUNS_FILE):
        slots, heading = list[str](), None
        for text in file.read_text(encoding="utf-8").splitlines():
            if text.startswith("@"):
                slots = text.split()[1:]
            elif text.startswith("="):
                heading = _HEADING.fullmatch(text)
            elif heading and text and not text.startswith("#"):
                for slot in slots:
                    lines[slot] += [Line(text, heading["meaning"], heading["fault"] or "")] * int(
                        heading["weight"] or 1
                    )
    return dict(lines)


@cache
def load_nouns() -> list[list[str]]:
    """Return each object's name, followed by its loose names."""
    lines = (WORDING / _NOUNS_FILE).read_text(encoding="utf-8").splitlines()
    return [line.split(", ") for line in lines if not line.startswith("#")]


@dataclass
class Drawing:
    """Fills slots at random.

    Attributes:
        rng: The source of every choice.
        names: The true name of each object that has been drawn.
    """

    rng: Random
    names: list[str] = field(default_factory=list)

    def draw(self, slot: str, depth: int = 0) -> Phrase:
        """Draw a phrase for a slot, such as "REQUEST" or "P". `depth` counts the references that it is part of."""
        if slot in ("N", "M"):
            return self._draw_noun()
        if slot not in load_lines():
            return self._draw_number(slot)
        lines = load_lines()[slot]
        is_plain = slot in _OBJECT_SLOTS and self.rng.random() < _PLAIN_CHANCES[min(depth, 2)]
        line = lines[0] if is_plain else self.rng.choice(lines)
        filled: dict[str, Phrase] = {}

        def fill(match: re.Match[str]) -> Phrase:
            if (key := match[1] + match[2]) not in filled:
                filled[key] = self.draw(match[1], depth + (slot in _OBJECT_SLOTS))
            return filled[key]

        words = line.words
        while _CHOICE.search(words):
            words = _CHOICE.sub(lambda choice: self.rng.choice(choice[1].split("|")), words)
        words = words.replace("[", "(").replace("]", ")")
        singular = _SLOT.sub(lambda match: fill(match).plural if match[3] else fill(match).words, words)
        plural = _SLOT.sub(lambda match: fill(match).plural if match[1] == "N" else fill(match).words, words)
        return Phrase(singular, _SLOT.sub(lambda match: fill(match).meaning, line.meaning), plural, line.fault)

    def _draw_noun(self) -> Phrase:
        """Draw an object that is not yet in the request. Often it differs from the last one only in colour."""
        while True:
            words, name = self._name_object()
            if name not in self.names:
                self.names.append(name)
                return Phrase(words, f'"{name}"', pluralize(words))

    def _name_object(self) -> tuple[str, str]:
        """Return what a person calls an object, and what an account calls it."""
        rng = self.rng
        name, *loose = rng.choice(load_nouns())
        color, _, last = self.names[-1].partition(" ") if self.names else ("", "", "")
        is_sibling = color in PALETTE and "(" not in last and rng.random() < 0.5
        if is_sibling:
            name, *loose = next((noun for noun in load_nouns() if noun[0] == last), [last])
        said = rng.choice(loose) if loose and rng.random() < 0.2 else name
        if rng.random() < 0.02:  # A name that the network cannot be expected to know.
            said = rng.choice(load_nouns())[-1]
        chance = rng.random()
        if is_sibling or chance < 0.25 or (name in ("block", "bowl", "cube") and chance < 0.8):
            color = rng.choice(PALETTE)
            shade = rng.choice(_OTHER_COLOR_WORDS.get(color, color).split()) if rng.random() < 0.1 else color
            forms = {f"{shade} {said}": 16, f"{shade} one": 2, f"{shade} thing": 0.5, shade: 0.5, said: 1}
            return rng.choices(list(forms), list(forms.values()))[0], f"{color} {name}"
        if chance < 0.28:
            color = rng.choice(PALETTE)
            return (
                f"{color} {rng.choice(['thing', 'object', 'item', 'one'])}",
                f"{color} {rng.choice(['object', name])}",
            )
        if chance < 0.32:
            kind = rng.choice(_KINDS)
            return kind, rng.choice([kind, f"{kind} ({name})"])
        if chance < 0.37:
            described = rng.choice([f"{rng.choice(_LOOKS)} {said}", said])
            return described, described if described.endswith(name) else f"{described} ({name})"
        return said, name

    def _draw_number(self, slot: str) -> Phrase:
        rng = self.rng
        if slot == "K":
            count = rng.choice([2, 2, 3, 3, 4, 5, 6])
            return Phrase(_NUMERALS[count] if rng.random() < 0.7 else str(count), str(count))
        if slot == "DEG":
            angle = str(rng.choice([10, 20, 30, 45, 45, 60, 90, 90, 90, 120, 135, 180]))
            return Phrase(angle, angle)
        if slot in ("U", "V"):
            coordinate = f"{(rng.randint(30, 70) if slot == 'U' else rng.randint(-30, 30)) / 100:g}"
            return Phrase(coordinate, coordinate)
        if slot != "L":
            raise ValueError(f"no file in {WORDING} has lines for the slot {slot}")
        unit = rng.choice(["cm", "cm", "cm", "mm", "in", "m"])
        size = rng.randint(1, 20)
        number = f"{ {'cm': size, 'mm': 5 * size, 'in': 1 + size % 6, 'm': size / 100}[unit]:g}"
        if number.isdigit() and int(number) in _NUMERALS and rng.random() < 0.3:
            return Phrase(f"{_NUMERALS[int(number)]} {_UNIT_WORDS[unit][-1].strip()}", f"{number} {unit}")
        return Phrase(number + rng.choice(_UNIT_WORDS[unit]), f"{number} {unit}")
