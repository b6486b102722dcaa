"""How people mistype, shorten and dictate."""

import re
from random import Random

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURS = {key: row[max(at - 1, 0) : at] + row[at + 1 : at + 2] for row in _ROWS for at, key in enumerate(row)}
_SHORT = {
    **{"you": "u", "your": "ur", "please": "pls", "to": "2", "with": "w/", "and": "n", "the": "teh", "between": "btwn"},
    **{"thanks": "thx", "at": "@", "right": "rite", "for": "4", "are": "r", "where": "were", "little": "lil"},
    **{"block": "blk", "next": "nxt", "move": "mv", "left": "lft", "behind": "bhnd", "middle": "mid", "bowl": "bwl"},
    **{"forward": "fwd", "everything": "evrything", "into": "in to", "onto": "on to", "it's": "its", "what": "wat"},
}
_FILLERS = ("um", "uh", "like", "er", "you know", "erm", "kinda", "just", "please", "yeah")


def slip(words: str, rng: Random) -> str:
    """Most words pass unchanged."""
    parts, roll = words.split(), rng.random()
    if roll < 0.1:
        long = [index for index, part in enumerate(parts) if len(part) > 2 and part.isalpha()]
        for index in rng.sample(long, min(len(long), rng.choice([1, 1, 2, 2, 3]))):
            parts[index] = _mistyped(parts[index], rng)
    elif roll < 0.125:
        parts = [_SHORT.get(part, part) if rng.random() < 0.6 else part for part in parts]
    elif roll < 0.15 and parts:
        for _ in range(rng.randint(1, 2)):
            parts.insert(rng.randrange(len(parts)), rng.choice(_FILLERS) + rng.choice(["", ","]))
    elif roll < 0.165 and len(parts) > 2:
        at = rng.randrange(len(parts) - 1)
        if parts[at].isalpha() and parts[at + 1].isalpha():
            doubled = [parts[at]] * 2 if len(parts[at]) < 4 else [parts[at]]
            parts[at : at + 2] = rng.choice([[parts[at] + parts[at + 1]], [*doubled, parts[at + 1]]])
    text, roll = " ".join(parts), rng.random()
    if roll < 0.1:
        return re.sub(r"[,;:.?!](?= [a-z]|$)|'", "", text)
    return text.rstrip("?") if roll < 0.25 else text


def _mistyped(word: str, rng: Random) -> str:
    at = rng.randrange(1, len(word) - 1) if rng.random() < 0.8 else rng.randrange(len(word) - 1)
    letter, rest = word[at], word[at + 1 :]
    slips = [letter * 2 + rest, rest[0] + letter + rest[1:], rest[0] + letter + rest[1:]]
    if len(word) > 3:
        near = rng.choice(_NEIGHBOURS.get(letter, letter))
        slips += [
            rest,
            rest,
            near + rest,
            letter + rest[:-1],
            (rng.choice("aeiou") if letter in "aeiou" else "") + rest,
        ]
    return word[:at] + rng.choice(slips)
