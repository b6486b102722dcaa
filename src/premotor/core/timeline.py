"""What happened when in a simulation: the start of each step, and each new contact."""

import math
from collections.abc import Callable, Iterable
from enum import StrEnum
from typing import NamedTuple

Pair = tuple[int, int]
"""The indices of two things that touch, the smaller first."""

_MIN_SEPARATION = 0.3
"""Things that touch again after fewer seconds than this have only bounced."""


class EventKind(StrEnum):
    """The kinds of event. The values are stored, and are the report's CSS classes."""

    STEP = "step"
    CONTACT = "contact"
    FAULT = "fault"


class Event(NamedTuple):
    """Something that happened `time` seconds after the first entry of the simulation's log of poses."""

    time: float
    kind: EventKind
    text: str


class Timeline:
    """Collects a simulation's events.

    Args:
        describe_contact: Words the contact of a pair, as in "the fingers touch apple_1".
    """

    def __init__(self, describe_contact: Callable[[Pair], str]) -> None:
        self.events: list[Event] = []
        self._describe_contact = describe_contact
        self._touching: set[Pair] = set()
        self._parted_at: dict[Pair, float] = {}

    def restart(self, events: Iterable[tuple[float, str, str]] = ()) -> None:
        """Go on from these stored events, or from none. What is touching already is not reported again."""
        self.events = [Event(time, EventKind(kind), text) for time, kind, text in events]
        self._parted_at.clear()

    def mark_step(self, time: float, text: str) -> None:
        """Record the start of a step."""
        self.events.append(Event(round(time, 2), EventKind.STEP, text))

    def assume_touching(self, pairs: Iterable[Pair]) -> None:
        """Take these pairs to have been in contact all along, so that they are not reported as new."""
        self._touching.update(pairs)

    def update_contacts(
        self, time: float, touching: set[Pair], is_idle: Callable[[Pair], bool] = lambda _: False
    ) -> None:
        """Record each of the pairs that has just begun to touch.

        Args:
            time: In seconds.
            touching: All the pairs that are in contact.
            is_idle: Whether the simulator has stopped computing a pair's contacts, because both are at rest.
        """
        for pair in sorted(touching - self._touching):
            if time - self._parted_at.get(pair, -math.inf) >= _MIN_SEPARATION:
                self.events.append(Event(round(time, 2), EventKind.CONTACT, self._describe_contact(pair)))
        parted = {pair for pair in self._touching - touching if not is_idle(pair)}
        self._parted_at |= dict.fromkeys(parted, time)
        self._touching = (self._touching | touching) - parted
