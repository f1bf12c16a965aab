def make_grid(rows, cols, fill):
    # Build the rows one at a time, then return the grid.
    pass
