"""Splits images into objects, with SAM 2.1 and depth.

`prompting` asks `sam2` for masks, `candidates` judges each one by the depth, `selection` chooses among those that
overlap, `parts` joins and splits them, and `fusion` merges the masks of one object across views.
"""
