"""The training data and the recipe of the embedded model's adapter.

All the data is generated from seeds. From the bottom up:

- `wording/` holds the English templates.
- `text/` expands templates, and supplies nouns, numbers and typing mistakes.
- `mentions/` fills a template's slots with references to objects, and builds a table of which they are true.
- `examples/` turns the results into prompts and replies for the two planners and the analyzer.
- `recipe.py` mixes the examples into batches, less those that `held_out.py` reserves for evaluation, and trains.

The generators' probabilities define the mixture on which the shipped adapter was trained. A seed reproduces a batch
only while the random draws keep their number and order, so a few draws are made even where their result is unused.
"""
