"""Goals: the statements that say how the table should end up, and their expansion into goals for named objects."""

from premotor.language.goals.conflicts import GoalConflict, find_broken, find_cycle
from premotor.language.goals.expansion import (
    excluded_ids,
    expand_goals,
    kept_fault,
    kept_ids,
    layout_order,
    split_stages,
    stated_goals,
    step_order,
    supported_objects,
)
from premotor.language.goals.statements import Arrange, GoalStatement, Group, Keep, Put, Swap, Undo
from premotor.language.places import Goal

__all__ = [
    "Arrange",
    "Goal",
    "GoalConflict",
    "GoalStatement",
    "Group",
    "Keep",
    "Put",
    "Swap",
    "Undo",
    "excluded_ids",
    "expand_goals",
    "find_broken",
    "find_cycle",
    "kept_fault",
    "kept_ids",
    "layout_order",
    "split_stages",
    "stated_goals",
    "step_order",
    "supported_objects",
]
