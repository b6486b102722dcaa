"""The prompts of adapters of format 1, which `premotor train planner` wrote before the planner copied noun phrases."""
