"""Plain words for what a run is doing, for the terminal's spinner and the workbench's status line."""

STARTING = "starting"

_DESCRIPTIONS = {
    "inspect": "checking the robot",
    "recover": "freeing the arm",
    "perceive": "looking at the table",
    "planner": "planning",
    "layout": "laying out the goals",
    "rehearse": "rehearsing in the twin",
    "analyzer": "criticising the plan",
    "edit": "trying your change",
    "imagine": "imagining the step",
    "detect": "checking the imagined picture",
    "policy": "choosing the pick and the place",
    "recheck": "looking at the table again",
    "slipped": "going home to look again",
    "execute": "moving",
    "verify": "checking the result",
    "report": "writing the report",
}


def describe_stage(node: str) -> str:
    """Say what a graph's node does, given its name. "report" stands for the stage after the graph has ended."""
    return _DESCRIPTIONS.get(node, "working")
