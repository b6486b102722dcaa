"""Phrased plans, which name objects in the person's own words, and the embedded model's notation for them.

A phrased plan is an ordinary plan whose only names for objects are `described("red mug")`, for all that the words fit,
and `the(described("red mug"))`. It needs no table. `prompts/embedded/grounding.py` ties it to one.
"""
