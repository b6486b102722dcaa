"""The training data and the recipe of the embedded planner's adapter. All the data is generated from seeds.

- `corpus/` holds the model-written sentences with their plans, and `lines.py` reads them.
- `substitution.py` and `noise.py` vary a line, and `requests.py` combines lines into examples.
- `names.py` makes the examples for the scorer of names, and `steps.py` those for Plan Diffuser's steps.
- `recipe.py` mixes the examples into batches, and trains.
"""
