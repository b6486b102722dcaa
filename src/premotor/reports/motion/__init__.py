"""The motion of a run, as a report replays it in 3D and as a video shows it."""
