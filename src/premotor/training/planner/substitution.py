"""Changes a line's nouns, colours, numbers and sides, in its words and its plan alike."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from random import Random

import yaml

from premotor.core.scene import COLORS, KINDS
from premotor.language.noun_phrases import to_noun_phrase
from premotor.training.planner.lines import CORPUS, Line
from premotor.training.planner.noise import mistype

PHRASE = re.compile(r"(?<=[<\[])[^<>\[\]]+(?=[>\]])")
"""The words of a phrase in a written plan."""

_COLORS = (*(color for color in COLORS if color != "orange"), "black", "grey")
_KEPT_HEADS = {
    *("it", "them", "one", "this", "that", "those", "these", "they", "other", "thing", "object", "item", "stuff"),
    *("orange", "square", "circle", "triangle", "stack", "tower", "row", "top", "place", "piece", "pile"),
    *_COLORS,
    *KINDS,
}
"""Words that end a phrase and are no ordinary noun, or that may have another meaning in the same line."""
_MODAL_CAN = re.compile(r"\b(?:you|i|we|it|they|that) can\b|\bcan(?:'t| (?:you|u|i|we|be|go|stay)\b)")

_NUMBER = re.compile(r"(?<![\d.])(?:\d+\.\d+|\d+)(?!\.?\d)")
_NUMBER_WORDS = (
    dict(enumerate(("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 2)),
    dict(enumerate(("second", "third", "fourth", "fifth", "sixth"), 2)),
)
_UNIT_WORDS = {
    "cm": ("cm", "cm", "centimeters", "centimetres", "cms"),
    "mm": ("mm", "mm", "millimeters", "millimetres"),
    "in": ("inches", "inches", "inch"),
}
_NOT_SYMMETRIC = re.compile(r"turn|heading|line|row|grid|pyramid|at\(|area|move\(|compartment|\"")
"""In a plan with one of these, left and right cannot simply change places."""

_NOUN_SHARE = 0.55
_ADJECTIVE_SHARE = 0.12
_MISTYPED_NOUN_SHARE = 0.02
_NUMBER_SHARE = 0.7


@cache
def word_lists() -> dict[str, list[str]]:
    """Return the lists of `corpus/nouns.yaml`."""
    return dict(yaml.safe_load((CORPUS / "nouns.yaml").read_bytes()))


def swap_nouns(line: Line, rng: Random, share: float = _NOUN_SHARE) -> Line:
    """Replace about that share of the nouns, and give a few an adjective or a typing mistake."""
    phrases = [phrase for phrase in PHRASE.findall(line.plan) if " of " not in phrase]
    for head in dict.fromkeys(phrase.split()[-1] for phrase in phrases):
        singular = to_noun_phrase(head).words
        if singular in _KEPT_HEADS or not head.isalpha() or (singular == "can" and _MODAL_CAN.search(line.words)):
            continue
        is_container = re.search(rf"(?:in|in_matching|compartment|empty)\([<\[][^>\]]*{head}", line.plan)
        noun = singular
        if rng.random() < share:
            noun = rng.choice(word_lists()["containers" if is_container else "objects"])
        if rng.random() < _ADJECTIVE_SHARE and all(phrase == head for phrase in phrases if head in phrase):
            noun = f"{rng.choice(rng.choice([_COLORS, word_lists()['adjectives']]))} {noun}"
        if rng.random() < _MISTYPED_NOUN_SHARE and len(noun) > 3 and noun.isalpha():
            noun = mistype(noun, rng)
        is_unused = noun.split()[-1] not in line.words or noun.endswith(f" {singular}")
        if noun != singular and is_unused:
            forms = {_plural(singular): _plural(noun), singular: noun}
            forms.setdefault(head, _plural(noun))
            line = _replace_in_phrases(line, forms)
    return line


def swap_colors(line: Line, rng: Random) -> Line:
    """Permute the colours."""
    return _replace_in_phrases(line, dict(zip(_COLORS, rng.sample(_COLORS, len(_COLORS)), strict=True)))


def swap_numbers(line: Line, rng: Random) -> Line:
    """Change the numbers that the plan copies from the words, and perhaps their unit."""
    if rng.random() > _NUMBER_SHARE:
        return line
    in_plan, in_words = set(_NUMBER.findall(line.plan)), set(_NUMBER.findall(line.words))
    if in_plan and in_plan <= in_words and not re.search(r"\d(?:st|nd|rd|th)\b|\d/\d", line.words):
        new = {number: _draw_number_like(number, rng) for number in sorted(in_plan)}
        line = _apply(line, lambda text: _NUMBER.sub(lambda number: new.get(number[0], number[0]), text))
        return _swap_unit(line, rng)
    if len(in_plan) == 1 and not in_words and (number := in_plan.pop()).isdecimal():
        for names in _NUMBER_WORDS:
            if len(re.findall(rf"\b{names.get(int(number))}\b(?!-)", line.words)) == 1:
                value, name = rng.choice(list(names.items()))
                return Line(_replace(line.words, {names[int(number)]: name}), _NUMBER.sub(str(value), line.plan))
    return line


def mirror(line: Line) -> Line:
    """Exchange left and right, if the plan has one for each in the words."""
    sides = re.compile(r"(?<![a-z])(?:left|right)(?!(?!most|ward|hand)[a-z])")
    if _NOT_SYMMETRIC.search(line.plan) or len(sides.findall(line.words)) != len(sides.findall(line.plan)):
        return line
    if sorted(sides.findall(line.words)) != sorted(sides.findall(line.plan)):
        return line
    return _apply(line, lambda text: sides.sub(lambda side: "left" if side[0] == "right" else "right", text))


def _swap_unit(line: Line, rng: Random) -> Line:
    units = re.findall(r"\d ?(cm|mm)\b", line.words)
    if len(units) != 1 or re.findall(r"\d (cm|mm|in|m)\b", line.plan) != units:
        return line
    unit = rng.choice(["cm", "cm", "cm", "mm", "in"])
    words = re.sub(rf"(?<=\d) ?{units[0]}\b", f" {rng.choice(_UNIT_WORDS[unit])}", line.words)
    return Line(words, re.sub(rf"(?<=\d) {units[0]}\b", f" {unit}", line.plan))


def _draw_number_like(number: str, rng: Random) -> str:
    whole, point, decimals = number.partition(".")
    if point:
        return f"{whole}.{rng.randrange(1, 10 ** len(decimals)):0{len(decimals)}}"
    if int(number) < 2:  # "1" may stand beside a singular.
        return number
    return str(
        rng.randint(2, 9) if len(whole) == 1 else rng.randrange(10 ** (len(whole) - 1), 7 * 10 ** (len(whole) - 1))
    )


def _plural(noun: str) -> str:
    head, of, rest = noun.partition(" of ")
    if head.endswith(("x", "ss", "ch", "sh")):
        head += "es"
    elif not head.endswith("s"):
        head = re.sub(r"(?<=[^aeiou])y$", "ie", head) + "s"
    return head + of + rest


def _apply(line: Line, change: Callable[[str], str]) -> Line:
    return Line(change(line.words), change(line.plan))


def _replace(text: str, words: Mapping[str, str]) -> str:
    return re.sub(r"[a-z]+", lambda word: words.get(word[0], word[0]), text)


def _replace_in_phrases(line: Line, words: Mapping[str, str]) -> Line:
    """Replace whole words, but none of the plan language's own."""
    plan = re.sub(rf'{PHRASE.pattern}|"[^"]*"', lambda phrase: _replace(phrase[0], words), line.plan)
    return Line(_replace(line.words, words), plan)
