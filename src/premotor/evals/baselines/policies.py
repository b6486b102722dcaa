"""The TransporterNet and CLIPort baselines: trained policies that go from the picture straight to an action."""

from collections.abc import Callable

from premotor.robots.cameras.heightmap import HeightMap
from premotor.robots.interface import SuctionRobot


def run_policy(
    method: str, weights: str, robot: SuctionRobot, request: str, max_actions: int, is_complete: Callable[[], bool]
) -> list[str]:
    """Look, pick and place until the task is complete or the actions run out.

    Args:
        method: "transporter" or "cliport".
        weights: The folder that `premotor train` wrote for it.
        robot: The arm, with its overhead camera.
        request: The person's words, which only CLIPort is told.
        max_actions: The most pick-and-place actions to make.
        is_complete: The true verdict. The network cannot tell when it is done, so the episode is ended for it, as in
            CLIPort's evaluation.

    Returns:
        The actions that were made, as text.
    """
    from premotor.tools.subgoals import cliport, transporter  # They import torch.

    actions: list[str] = []
    while len(actions) < max_actions and not is_complete():
        picture = HeightMap.fuse([robot.observe()])
        action = cliport.act(weights, picture, request) if method == "cliport" else transporter.act(weights, picture)
        action.perform(robot)
        actions.append(action.text)
    return actions
