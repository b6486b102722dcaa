"""The lifetime of PyBullet's servers."""

import gc
import weakref

from premotor.robots.rendering.pybullet_scene import BulletScene


def test_servers_that_only_a_reference_cycle_holds_do_not_pile_up():
    alive = weakref.WeakSet()
    gc.disable()
    try:
        for _ in range(20):
            alive.add(bullet_scene := BulletScene())
            bullet_scene.cycle = bullet_scene
    finally:
        gc.enable()
    assert len(alive) <= 9
