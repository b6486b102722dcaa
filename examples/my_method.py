"""A method of your own. This one uses no model: it takes the request as a reply in the plan language.

premotor run "put(apple_1, center)" --method examples/my_method.py:TypedGoals --yes
"""


class TypedGoals:
    def plan(self, scene, dialogue):
        """Return goals, a question or a refusal. Premotor rehearses a plan, and asks before it moves."""
        if dialogue[-1]["source"] == "simulator":  # The rehearsal has objected.
            return "decline(blocked)"
        return [turn["text"] for turn in dialogue if turn["source"] == "user"][-1]
