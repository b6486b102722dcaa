"""Path-planning games on a grid: their rules, a generator, a solver and puzzle files.

A cell is (row, column), counted from (0, 0) at the top left.
"""
