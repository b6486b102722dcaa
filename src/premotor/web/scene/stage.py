"""Draws a thread in one viser client, and turns clicks and drags there into points of the table."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping, Sequence
from dataclasses import dataclass

import mujoco
import numpy as np
import viser
from numpy.typing import ArrayLike

from premotor.core.arrays import Array
from premotor.core.limits import Limits
from premotor.core.scene import Area
from premotor.language.wording import describe_id
from premotor.tools.perception.point_sample import PointSample
from premotor.web.scene import surroundings
from premotor.web.scene.animation import Animation, Target
from premotor.web.scene.arm_figure import ArmFigure
from premotor.web.scene.meshes import Color, ColoredMesh

_ClickHandler = Callable[[viser.SceneNodePointerEvent], Coroutine[None, None, None]]
_DragHandler = Callable[[viser.SceneNodeDragEvent], Coroutine[None, None, None]]

_AT_FAULT_COLOR = (255, 0, 220)
"""Magenta, since many objects are red already."""
_PATH_COLOR = (20, 110, 220)
_WAYPOINT_COLOR = (120, 130, 140)
_GHOST_OPACITY = 0.4
_LABEL_GAP, _PIN_HEIGHT = 0.012, 0.09
"""From an object's top to its label, and from a target's top to the head of its pin, in metres."""
_MIN_DRAG = 0.005
"""A target that is dropped nearer than this to where it was, in metres, stays there."""


@dataclass(frozen=True)
class Backdrop:
    """The arm, the safety limits in the table's frame, the named regions, and the latest look's points."""

    arm: ArmFigure
    limits: Limits
    regions: Mapping[str, Area]
    points: PointSample | None


@dataclass(frozen=True)
class Controls:
    """What the person may do in the view. Each function is called on the server's event loop.

    Attributes:
        on_object: Takes the id of an object that is clicked.
        on_table: Takes the x and y of a click on the table; None if the table is not to be clicked.
        on_drop: Takes a step's number and the x and y to which its target is dragged; None if no target may be.
    """

    on_object: Callable[[str], None]
    on_table: Callable[[float, float], None] | None
    on_drop: Callable[[int, float, float], None] | None


class Stage:
    """One client's scene. It is made and drawn on the server's event loop, and sends only what has changed."""

    def __init__(self, client: viser.ClientHandle) -> None:
        self._client, self._scene = client, client.scene
        self._loop = asyncio.get_running_loop()
        self._keys: dict[str, object] = {}
        self._groups: dict[str, viser.FrameHandle] = {}
        self._links: list[viser.FrameHandle] = []
        self._objects: dict[str, tuple[viser.FrameHandle, viser.LabelHandle, float]] = {}
        self._arm: tuple[ArmFigure, mujoco.MjData] | None = None

    def draw(
        self, backdrop: Backdrop, animation: Animation, highlighted: Sequence[str], controls: Controls, pause: str
    ) -> None:
        """Draw all but the poses. `pause` names what the thread waits for, and the controls are kept while it lasts."""
        area = backdrop.arm.area
        can_click, can_drag = controls.on_table is not None, controls.on_drop is not None
        with self._client.atomic():
            if self._renew("/arm", backdrop.arm):
                self._draw_arm(backdrop.arm)
            if self._has_changed("camera", area):
                surroundings.aim_camera(self._client.camera, area)
            if self._renew("/table", (area, backdrop.limits, backdrop.regions, can_click and pause)):
                table = surroundings.draw_table(self._scene, "/table", area, backdrop.limits, backdrop.regions)
                if controls.on_table:
                    table.on_click(self._handle_table_click(controls.on_table))
            if self._renew("/points", backdrop.points) and backdrop.points:
                surroundings.draw_points(self._scene, "/points", backdrop.points, area)
            if self._renew("/objects", (animation, tuple(highlighted), pause)):
                self._draw_objects(animation, highlighted, controls.on_object)
            if self._renew("/targets", (animation, can_drag and pause)):
                for target in animation.targets:
                    self._draw_target(target, animation, controls.on_drop if target.is_final else None)

    def pose(self, arm_qpos: Array | None, object_poses: Mapping[str, Array], shows_points: bool) -> None:
        """Move what `draw` has drawn. An arm whose `qpos` is not known is hidden, as the points may be."""
        assert self._arm, "draw comes first"
        figure, data = self._arm
        with self._client.atomic():
            self._groups["/points"].visible = shows_points
            self._groups["/arm"].visible = arm_qpos is not None
            link_poses = figure.link_poses(data, figure.home if arm_qpos is None else arm_qpos)
            for link, pose in zip(self._links, link_poses, strict=True):
                link.position, link.wxyz = pose[:3], pose[3:]
            for id_, (frame, label, height) in self._objects.items():
                frame.position, frame.wxyz = object_poses[id_][:3], object_poses[id_][3:]
                label.position = np.add(object_poses[id_][:3], (0, 0, height))

    def _has_changed(self, part: str, key: object) -> bool:
        has_changed = part not in self._keys or self._keys[part] != key
        self._keys[part] = key
        return has_changed

    def _renew(self, path: str, key: object) -> bool:
        """Empty a part of the scene if what it was drawn from has changed, and return whether it has."""
        if has_changed := self._has_changed(path, key):
            self._scene.remove_by_name(path)
            self._groups[path] = self._scene.add_frame(path, show_axes=False)
        return has_changed

    def _draw_arm(self, figure: ArmFigure) -> None:
        self._arm, self._links = (figure, mujoco.MjData(figure.model)), []
        for index, meshes in enumerate(figure.links):
            self._links.append(self._scene.add_frame(f"/arm/{index}", show_axes=False))
            self._add_meshes(f"/arm/{index}", meshes)

    def _draw_objects(self, animation: Animation, highlighted: Sequence[str], on_click: Callable[[str], None]) -> None:
        self._objects = {}
        for id_, obj in animation.objects.items():
            frame = self._scene.add_frame(f"/objects/{id_}", show_axes=False)
            label = surroundings.add_label(self._scene, f"/objects/{id_} label", describe_id(id_), obj.position)
            self._objects[id_] = frame, label, obj.size[2] / 2 + _LABEL_GAP
            color = _AT_FAULT_COLOR if id_ in highlighted else None
            for mesh in self._add_meshes(frame.name, animation.meshes[id_], color):
                mesh.on_click(self._handle_object_click(id_, on_click))

    def _draw_target(
        self, target: Target, animation: Animation, on_drop: Callable[[int, float, float], None] | None
    ) -> None:
        path, position = f"/targets/{target.step}", target.pose[:3]
        anchor = self._scene.add_frame(path, show_axes=False, position=position)
        self._scene.add_frame(f"{path}/ghost", show_axes=False, wxyz=target.pose[3:])
        color = _AT_FAULT_COLOR if animation.highlighted else None
        height = animation.objects[target.id].size[2] / 2 + _PIN_HEIGHT
        pin_color = color or (_PATH_COLOR if target.is_final else _WAYPOINT_COLOR)
        pin = surroundings.draw_pin(self._scene, f"{path}/pin", f"step {target.step}", height, pin_color)
        ghost = self._add_meshes(f"{path}/ghost", animation.meshes[target.id], color, _GHOST_OPACITY)
        if on_drop:
            handler = self._handle_drag(target, anchor, on_drop)
            pin.on_drag(handler)
            for mesh in ghost:
                mesh.on_drag(handler)
        earlier = [other.pose for other in animation.targets if other.id == target.id and other.step < target.step]
        start = earlier[-1] if earlier else animation.objects_at(0)[target.id]
        surroundings.draw_arc(self._scene, f"{path} path", start[:3], position, pin_color)

    def _add_meshes(
        self, path: str, meshes: Sequence[ColoredMesh], color: Color | None = None, opacity: float | None = None
    ) -> list[viser.MeshHandle]:
        return [
            self._scene.add_mesh_simple(
                f"{path}/{index}",
                mesh.vertices,
                mesh.faces,
                color=color or mesh.color,
                opacity=opacity,
                flat_shading=True,
                cast_shadow=False,
                receive_shadow=False,
            )
            for index, mesh in enumerate(meshes)
        ]

    # viser runs a coroutine on its own event loop, in the order of the events.

    def _handle_object_click(self, id_: str, on_click: Callable[[str], None]) -> _ClickHandler:
        async def handle(event: viser.SceneNodePointerEvent) -> None:
            self._loop.call_soon_threadsafe(on_click, id_)

        return handle

    def _handle_table_click(self, on_click: Callable[[float, float], None]) -> _ClickHandler:
        async def handle(event: viser.SceneNodePointerEvent) -> None:
            if (point := cross_level(event.ray_origin, event.ray_direction, 0.0)) is not None:
                self._loop.call_soon_threadsafe(on_click, *point[:2].tolist())

        return handle

    def _handle_drag(
        self, target: Target, anchor: viser.FrameHandle, on_drop: Callable[[int, float, float], None]
    ) -> _DragHandler:
        """The target slides at its own height, so that the point that was grabbed stays under the pointer."""
        grabbed = np.zeros(3)

        async def handle(event: viser.SceneNodeDragEvent) -> None:
            if event.phase == "start":
                grabbed[:] = event.start_position
            eye = self._client.camera.position
            point = cross_level(eye, np.subtract(event.end_position, eye), grabbed[2])
            position = target.pose[:3] if point is None else target.pose[:3] + point - grabbed
            is_dropped = event.phase == "end"
            anchor.position = target.pose[:3] if is_dropped else position  # Only a rehearsed plan moves it for good.
            if is_dropped and np.linalg.norm(position - target.pose[:3]) >= _MIN_DRAG:
                self._loop.call_soon_threadsafe(on_drop, target.step, *position[:2].tolist())

        return handle


def cross_level(origin: ArrayLike, direction: ArrayLike, height: float) -> Array | None:
    """Return the point at which a ray crosses a horizontal plane, or None if it never does."""
    start, heading = np.asarray(origin, float), np.asarray(direction, float)
    drop = height - start[2]
    return start + heading * drop / heading[2] if drop * heading[2] > 0 else None
