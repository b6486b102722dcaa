"""Goals: the statements that say how the table should end up, and their expansion into goals for named objects."""

from typing import Any

from premotor.language.goals.expansion import excluded_ids, expand_goals, kept_fault, kept_ids, supported_objects
from premotor.language.goals.statements import Arrange, GoalStatement, Group, Keep, Put, Swap, Undo
from premotor.language.places import Goal
from premotor.language.terms import Term

__all__ = [
    "Arrange",
    "Goal",
    "GoalStatement",
    "Group",
    "Keep",
    "Put",
    "Swap",
    "Undo",
    "excluded_ids",
    "expand_goals",
    "kept_fault",
    "kept_ids",
    "supported_objects",
]

goals_of = expand_goals  # TRANSITIONAL
kept_by = kept_ids  # TRANSITIONAL
OFF = "off"  # TRANSITIONAL: not place.is_stated
TABLE: Any = Term("table")  # TRANSITIONAL: places.TABLE
