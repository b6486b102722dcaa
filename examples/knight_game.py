"""A tenth grid game, in one short class."""

from premotor.grid import Game, generate, judge


class Knight(Game):
    name = "knight"
    rules = "An action is a knight's move: two cells one way and one the other, over anything."

    def moves(self, puzzle, cell, memory):
        steps = (-2, -1, 1, 2)
        return [(cell[0] + down, cell[1] + right) for down in steps for right in steps if abs(down) != abs(right)]


for puzzle, path in generate(Knight(), 3, size=8):
    print(puzzle.describe())
    print(path, judge(puzzle, path), end="\n\n")
