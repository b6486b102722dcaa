"""The prompts of format 1."""

from premotor.language.grammar import Grammar
from premotor.prompts.dialogue import turn
from premotor.prompts.format1 import text


def test_the_prompt_is_what_the_adapter_was_trained_on():
    grammar = Grammar("goals", {"apple_1": "apple", "apple_2": "apple", "mug_1": "mug"})
    dialogue = [
        turn("user", "Pass the MUG!"),
        turn("perceptor", "I see things."),
        turn("planner", "Where?", "ask(where, mug_1)"),
        turn("user", "at (.4,\u22120.2)"),
        turn("planner", "", "put(mug_1, at(0.4, 0.2))"),
    ]
    start = "table: 2 apple, mug. user: pass the mug. robot: ask where mug. user: at ( 0.4 , -0.2 )."
    dialogue.append(turn("analyzer", "", "wrong amount"))
    assert text.planner_prompt(grammar, dialogue) == f"{start} robot: put mug at x 0.4 y 0.2. critic: wrong amount."
