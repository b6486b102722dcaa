"""Generators of training examples.

Each `draw_examples` returns a short list of examples that differ in little, such as a right and a wrong plan for one
request. They teach most when they are in the same batch.
"""
