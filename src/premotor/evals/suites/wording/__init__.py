"""The `wording` suite: how well the planner understands requests, with no perception and no physics."""
