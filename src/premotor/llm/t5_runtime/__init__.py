"""Runs the embedded planner with torch alone.

Importing transformers and peft takes longer than all the rest of a run's start, so they serve only to train. The tests
hold this code to their results.
"""
