"""Draws what does not move: the table, the limits, the named regions, the camera's points and a step's path."""

import itertools
from collections.abc import Mapping

import numpy as np
import viser
from numpy.typing import ArrayLike

from premotor.core.arrays import Array
from premotor.core.limits import Limits
from premotor.core.scene import Area
from premotor.core.work_area import WorkArea
from premotor.tools.perception.point_sample import PointSample
from premotor.web.scene.meshes import Color

EYE, FOCUS = (-0.02, -0.74, 0.92), (0.42, 0.0, 0.15)
"""Where the view starts for a full-size arm: behind it and to its right, so that the view's left is the robot's."""
FIELD_OF_VIEW = np.radians(46)

_TABLE_COLOR, _WORK_AREA_COLOR = (226, 230, 234), (150, 158, 166)
_LIMIT_COLOR, _OBSTACLE_COLOR, _REGION_COLOR = (215, 60, 50), (105, 110, 118), (25, 135, 95)
_ZONE_OPACITY = 0.25
_ARC_POINTS = 17

# In metres.
_TABLE_MARGIN = 0.15
_TABLE_THICKNESS = 0.02
_TABLE_SINK = 0.004  # The table is drawn this far below its true top, so that it does not hide the camera's points.
_LINE_HEIGHT = 0.003
_POINT_SIZE = 0.004
_PIN_RADIUS = 0.013
_MAX_HEIGHT = 1.0  # A limit that reaches higher is drawn up to here, and such a workspace as its outline.


def aim_camera(camera: viser.CameraHandle, area: WorkArea) -> None:
    """Show the arm and its whole work area."""
    camera.fov = FIELD_OF_VIEW
    camera.position = np.multiply(EYE, area.scale)
    camera.look_at = np.multiply(FOCUS, area.scale)


def draw_table(
    scene: viser.SceneApi, path: str, area: WorkArea, limits: Limits, regions: Mapping[str, Area]
) -> viser.BoxHandle:
    """Draw the table with the arm's work area, the safety limits and the regions, and return the table's top."""
    margin = _TABLE_MARGIN * area.scale
    low, high = np.array([-margin, area.bounds.y[0] - margin]), np.array([area.bounds.x[1], area.bounds.y[1]]) + margin
    top = scene.add_box(
        f"{path}/top",
        _TABLE_COLOR,
        np.r_[high - low, _TABLE_THICKNESS],
        position=np.r_[(low + high) / 2, -_TABLE_THICKNESS / 2 - _TABLE_SINK],
    )
    _draw_box_edges(scene, f"{path}/work area", _flat(area.workspace), _WORK_AREA_COLOR)
    for index, (name, region) in enumerate(regions.items()):
        _draw_box_edges(scene, f"{path}/region {index}", _flat(region), _REGION_COLOR)
        add_label(scene, f"{path}/region {index} label", name, (region.x[0], sum(region.y) / 2, 0), is_below=True)
    if limits.workspace:
        spans = np.clip(limits.workspace, np.r_[low - margin, 0][:, None], np.r_[high + margin, _MAX_HEIGHT][:, None])
        spans[2] = (_LINE_HEIGHT, limits.ceiling if limits.ceiling <= _MAX_HEIGHT else _LINE_HEIGHT)
        _draw_box_edges(scene, f"{path}/workspace", spans, _LIMIT_COLOR)
        add_label(scene, f"{path}/workspace label", "workspace limit", (spans[0, 1], spans[1, 0], spans[2, 0]))
    for index, zone in enumerate(limits.zones):
        bottom, ceiling = max(zone.top - zone.size[2], 0), min(zone.top, _MAX_HEIGHT)
        scene.add_box(
            f"{path}/zone {index}",
            _OBSTACLE_COLOR if zone.solid else _LIMIT_COLOR,
            (*zone.size[:2], max(ceiling - bottom, _LINE_HEIGHT)),
            opacity=None if zone.solid else _ZONE_OPACITY,
            position=(*zone.centre[:2], (bottom + ceiling) / 2),
            wxyz=(np.cos(zone.yaw / 2), 0, 0, np.sin(zone.yaw / 2)),
        )
        height = ceiling if zone.solid else bottom
        add_label(scene, f"{path}/zone {index} label", zone.name, (*zone.centre[:2], height))
    return top


def draw_pin(scene: viser.SceneApi, path: str, text: str, height: float, color: Color) -> viser.IcosphereHandle:
    """Draw a labelled pin, and return its head, by which even a target that lies inside an object can be dragged."""
    head = np.array([0, 0, height])
    scene.add_line_segments(f"{path}/stem", np.array([[0 * head, head]]), color, thickness=2, thickness_units="screen")
    add_label(scene, f"{path}/label", text, head + np.array([0, 0, _PIN_RADIUS]))
    return scene.add_icosphere(f"{path}/head", _PIN_RADIUS, color, subdivisions=2, position=head)


def draw_points(scene: viser.SceneApi, path: str, points: PointSample, area: WorkArea) -> None:
    """Draw the camera's points in their own colours."""
    size = _POINT_SIZE * area.scale
    scene.add_point_cloud(f"{path}/cloud", points.positions, points.colors, point_size=size, point_shading="flat")


def draw_arc(scene: viser.SceneApi, path: str, start: Array, end: Array, color: Color) -> None:
    """Join an object to its target. The arc is a sign, and is not the path that the arm takes."""
    shares = np.linspace(0, 1, _ARC_POINTS)[:, None]
    points = start + shares * (end - start) + shares * (1 - shares) * [0, 0, np.linalg.norm(end - start)]
    scene.add_line_segments(path, np.stack([points[:-1], points[1:]], 1), color, thickness=2, thickness_units="screen")


def add_label(
    scene: viser.SceneApi, path: str, text: str, position: ArrayLike, is_below: bool = False
) -> viser.LabelHandle:
    """Add text above a point, or below it."""
    return scene.add_label(
        path, text, position=np.asarray(position, float), anchor="top-center" if is_below else "bottom-center"
    )


def _flat(area: Area) -> Array:
    return np.array([area.x, area.y, (_LINE_HEIGHT, _LINE_HEIGHT)])


def _draw_box_edges(scene: viser.SceneApi, path: str, spans: Array, color: Color) -> None:
    """`spans` holds the least and the greatest x, y and z."""
    corners = dict.fromkeys(itertools.product(*spans.tolist()))
    edges = [pair for pair in itertools.combinations(corners, 2) if np.count_nonzero(np.subtract(*pair)) == 1]
    scene.add_line_segments(path, np.reshape(edges, (-1, 2, 3)), color, thickness=2, thickness_units="screen")
