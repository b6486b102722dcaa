"""The TransporterNet baseline: a policy that sees the table, and is told no request."""

from collections.abc import Callable

from premotor.robots.cameras.heightmap import HeightMap
from premotor.robots.interface import SuctionRobot


def run_transporter(robot: SuctionRobot, weights: str, max_actions: int, is_complete: Callable[[], bool]) -> list[str]:
    """Look, pick and place until the task is complete or the actions run out.

    Args:
        robot: The arm, with its overhead camera.
        weights: The folder that `premotor train transporter` wrote.
        max_actions: The most pick-and-place actions to make.
        is_complete: The true verdict. The network cannot tell when it is done, so the episode is ended for it, as in
            CLIPort's evaluation.

    Returns:
        The actions that were made, as text.
    """
    from premotor.tools.subgoals import transporter  # It imports torch.

    actions: list[str] = []
    while len(actions) < max_actions and not is_complete():
        action = transporter.act(weights, HeightMap.fuse([robot.observe()]))
        action.perform(robot)
        actions.append(action.text)
    return actions
