"""Candidate routes for the FR3's tool: up, across and down, passing over or round the zones of the safety limits.

A route is a list of corners in the base frame. It is geometry alone; the planner checks that the arm can follow it.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.footprints import footprint
from premotor.core.limits import ZONE_MARGIN, Limits
from premotor.core.scene import SceneObject

MAX_ROUTES = 24
"""The most routes that are tried for one motion."""

_CLEARANCE = 0.035
"""Metres between the lowest point of the hand or its load and the tallest object that it crosses."""
_MIN_LIFT = 0.05
"""The crossing is at least this far above the lower of its two ends, in metres, unless the ceiling forbids it."""
_CEILING_GAP = 0.002
"""Metres that the crossing stays below the workspace's ceiling."""
_MAX_CROSSING_HEIGHT = 0.6
"""A zone is only passed over if the tool can stay below this height, in metres."""
_TURNING_POINTS = [np.array([x, y]) for x in np.linspace(0.25, 0.7, 10) for y in np.linspace(-0.45, 0.45, 13)]
"""A grid over the table, in metres. A detour turns at one of its points, or at two corners of the zones."""
_MAX_ZONE_CORNERS = 24
_TURNING_RANGE = (0.3, 0.75)
"""The least and the greatest distance of a turning point from the base, in metres."""
_SHORTEST_DETOURS = 4
"""This many of the shortest detours are always tried."""
_LONGER_DETOURS = 8
"""About this many more are taken evenly from the rest."""


def candidate_routes(
    start: Array, goal: Array, objects: list[SceneObject], limits: Limits, hang: float, room: float
) -> Iterator[list[Array]]:
    """Yield routes in the order in which to try them: straight across, over the zones, then round them.

    Args:
        start: The tool's position, in metres.
        goal: Where it has to go.
        objects: The objects to pass over.
        limits: The safety limits.
        hang: How far the fingers or their load reach below the tool, in metres.
        room: The distance to keep from anything beside the route, in metres.
    """

    def route_via(turns: Iterable[Array], obstacles: list[SceneObject]) -> list[Array]:
        turns = list(turns)
        corridor = shapely.LineString([start[:2], *turns, goal[:2]])
        tallest = max((obj.top for obj in obstacles if footprint(obj).distance(corridor) < room), default=0.0)
        lowest_safe = tallest + hang + _CLEARANCE
        preferred = min(start[2], goal[2]) + _MIN_LIFT
        height = max(lowest_safe, min(preferred, limits.ceiling - _CEILING_GAP))
        above_start = np.r_[start[:2], max(height, start[2])]
        above_goal = np.r_[goal[:2], max(height, goal[2])]
        return [start, above_start, *(np.r_[turn, height] for turn in turns), above_goal, goal]

    yield route_via((), objects)
    zones = [zone.as_object() for zone in limits.zones]
    if not zones:
        return
    highest_crossing = min(_MAX_CROSSING_HEIGHT, limits.ceiling)
    low_zones = [zone for zone in zones if zone.top + hang + _CLEARANCE < highest_crossing]
    yield route_via((), objects + low_zones)

    # First go round the tall zones alone. If some zones are low, then try going round those as well.
    tall_zones = [zone for zone in zones if zone not in low_zones]
    for walls in (tall_zones, zones) if low_zones else (tall_zones,):
        if walls:
            for turns in _find_detours(start[:2], goal[:2], walls, limits, room)[: MAX_ROUTES // 2 - 1]:
                yield route_via(turns, objects + low_zones)


def _find_detours(
    start: Array, goal: Array, walls: Sequence[SceneObject], limits: Limits, room: float
) -> list[tuple[Array, ...]]:
    """Return ways round the walls in the table's plane, shortest first. Each is one or two points to turn at."""
    blocked = shapely.union_all([footprint(wall) for wall in walls])
    # An end may itself be nearer to a wall than `room`, and the way between then need not keep farther off.
    room = min(room, *(blocked.distance(shapely.Point(end)) - ZONE_MARGIN for end in (start, goal)))
    outline = blocked.buffer(max(room, 0.0) + 2 * ZONE_MARGIN, join_style="mitre")
    corners = np.unique(shapely.get_coordinates(outline), axis=0)[:_MAX_ZONE_CORNERS]

    nearest, farthest = _TURNING_RANGE
    clear: list[tuple[float, tuple[Array, ...]]] = []
    for turns in (*((point,) for point in _TURNING_POINTS), *permutations(corners, 2)):
        if all(nearest < math.hypot(*turn) < farthest for turn in turns):
            line = shapely.LineString([start, *turns, goal])
            if line.distance(blocked) >= max(room, ZONE_MARGIN):
                clear.append((line.length, turns))
    clear.sort(key=lambda detour: detour[0])
    detours = [turns for _, turns in clear if limits.in_workspace(np.array(turns))]
    stride = 1 + len(detours) // _LONGER_DETOURS
    return detours[:_SHORTEST_DETOURS] + detours[_SHORTEST_DETOURS::stride]
