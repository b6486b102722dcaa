"""Tell a robot arm what to do in plain words; it criticises and rehearses the plan before it moves."""

from premotor.app.api import resume, run
from premotor.app.result import Result
from premotor.errors import InputError

__all__ = ["InputError", "Result", "resume", "run"]
