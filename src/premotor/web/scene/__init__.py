"""The workbench's 3D view. Lengths are in metres, in the table's frame, and a pose is x, y, z and then w, x, y, z."""
