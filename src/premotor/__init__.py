"""Tell a robot arm what to do in plain words; it criticises and rehearses the plan before it moves."""

from premotor.core.errors import InputError
from premotor.session.options import resume, run
from premotor.session.result import Result

__all__ = ["InputError", "Result", "resume", "run"]
