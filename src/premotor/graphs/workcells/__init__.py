"""Workcells: the robot, detector, model and files of one thread, behind the interface that the nodes use."""
