"""A training example, and the error with which a generator abandons one."""

from typing import NamedTuple


class Example(NamedTuple):
    """A compact prompt, and the right reply to it in the spoken plan language."""

    prompt: str
    reply: str


class InvalidExampleError(Exception):
    """The templates combined into something that the grammar or the table does not allow. The caller draws again."""
