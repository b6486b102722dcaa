"""Generated games, which combine any set of moves with the special cells of one of the nine games."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import ClassVar, TypeVar

from premotor.core.errors import InputError
from premotor.envs.grid.games import GAMES, HOP_LENGTH, hop_target
from premotor.envs.grid.puzzle import STRAIGHT_HEADINGS, Cell, Game, Puzzle

T = TypeVar("T")

_STRAIGHT = dict(zip(("up", "down", "left", "right"), STRAIGHT_HEADINGS, strict=True))
_DIAGONAL = {"up-left": (-1, -1), "up-right": (-1, 1), "down-left": (1, -1), "down-right": (1, 1)}
_HOPS = {f"hop-{name}": heading for name, heading in _STRAIGHT.items()}

MOVES = _STRAIGHT | _DIAGONAL | _HOPS
"""The heading of every move that a variant may have, by name, in the order that breaks ties between paths."""

_PLAIN_GAME = Game.name
_MOVES_OF_GAMES = {"diagonal": tuple(_DIAGONAL), "hop": tuple(_HOPS)}
"""The games that have no ordinary moves. Neither has special cells."""

_FAMILY_WEIGHTS = {tuple(_STRAIGHT): 65, tuple(_DIAGONAL): 25, tuple(_HOPS): 10}
"""How often a variant starts from each family of four moves."""
_CHANGE_WEIGHTS = {0: 3, 1: 5, 2: 2, 3: 1}
"""How often that many moves are then added or removed."""
_SPECIAL_WEIGHTS = {
    _PLAIN_GAME: 4,
    "teleport": 1,
    "beamer": 1,
    "beamer_group": 2,
    "activated_beamer": 1,
    "activated_hop": 1,
    "prereq": 14,
}
"""How often the special cells are those of each game. Prerequisites take by far the longest to learn."""


@dataclass(frozen=True)
class Variant:
    """The rules of a game, in parts that can be recombined.

    Attributes:
        moves: The names of the moves that every cell allows, in the order of `MOVES`.
        special: The name of the game whose special cells it has; `obstacles` for none.
    """

    moves: tuple[str, ...]
    special: str

    def gives_away(self, game: str) -> bool:
        """Return whether training on this variant would amount to training on one of the nine games.

        A game with no special cells is also given away by its moves beside special cells, which many paths do not use.
        """
        held_out = variant_of(GAMES[game])
        return self.moves == held_out.moves and held_out.special in (self.special, _PLAIN_GAME)


class _VariantGame(Game):
    """Replaces the ordinary moves. It comes last among a game's bases, so special cells add their moves to these."""

    variant: ClassVar[Variant]

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Hashable) -> Iterable[Cell]:
        """List the variant's moves. A hop stops at the edge, as in the `hop` game."""
        targets = []
        for name in self.variant.moves:
            down, right = MOVES[name]
            to = (
                hop_target(puzzle, cell, (down, right), HOP_LENGTH)
                if name in _HOPS
                else (cell[0] + down, cell[1] + right)
            )
            if to != cell:
                targets.append(to)
        return targets


@cache
def create_game(variant: Variant) -> Game:
    """Return the game that plays by a variant's rules."""
    bases = (_VariantGame,) if variant.special == _PLAIN_GAME else (type(GAMES[variant.special]), _VariantGame)
    name = " ".join((variant.special, *variant.moves))
    game: Game = type("VariantGame", bases, {"name": name, "variant": variant})()
    return game


def variant_of(game: Game) -> Variant:
    """Return the parts of a variant's game, or of one of the nine.

    Raises:
        InputError: If it is neither.
    """
    if isinstance(game, _VariantGame):
        return game.variant
    if game.name not in GAMES:
        raise InputError(f'the rules of "{game.name}" cannot be stated to a model that was trained on variants')
    if game.name in _MOVES_OF_GAMES:
        return Variant(_MOVES_OF_GAMES[game.name], _PLAIN_GAME)
    return Variant(tuple(_STRAIGHT), game.name)


def draw_variant(rng: Random, held_out: Iterable[str] = ()) -> Variant:
    """Draw a variant that gives away none of the `held_out` games."""
    while True:
        family, change_count, special = (
            _draw(_FAMILY_WEIGHTS, rng),
            _draw(_CHANGE_WEIGHTS, rng),
            _draw(_SPECIAL_WEIGHTS, rng),
        )
        moves = set(family) ^ set(rng.sample(list(MOVES), change_count))
        variant = Variant(tuple(name for name in MOVES if name in moves), special)
        if not any(variant.gives_away(game) for game in held_out):
            return variant


def _draw(weights: Mapping[T, int], rng: Random) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]
