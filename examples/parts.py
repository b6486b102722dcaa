"""Perceive, solve, rehearse and execute as separate steps, with no language model and no thread."""

from premotor import parts
from premotor.driver import simulator

robot = simulator(seed=1)  # Any object with the six methods of premotor.driver.Robot will do.

table = parts.perceive(robot)
for obj in table.scene.values():
    print(f"{obj.id} at ({obj.x:.2f}, {obj.y:.2f})")

try:
    parts.solve("put(apple_1, at(2, 0))", table)
except parts.Fault as fault:
    print(f"{fault.kind}: {fault.for_person()}")

plan = parts.rehearse("put(apple_1, near(wooden_cube_1))", table)
print(f"{'; '.join(plan.steps)} takes {plan.seconds:.0f} s")

table = parts.execute(plan, robot)
apple = table.scene["apple_1"]
print(f"the apple is now at ({apple.x:.2f}, {apple.y:.2f})")
