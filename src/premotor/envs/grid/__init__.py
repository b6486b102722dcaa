"""Path-planning games on a grid. Cells are (row, column) from the top left."""
