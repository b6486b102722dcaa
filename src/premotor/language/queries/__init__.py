"""Queries: the questions about the table that code answers. `base.Query` says what each one offers."""

from premotor.language.queries import facts, yes_no
from premotor.language.queries.base import NOT_SEEN, Query, locate_objects, name_objects

__all__ = ["NOT_SEEN", "Query", "facts", "locate_objects", "name_objects", "yes_no"]
