def compute_location(row, col):
    # Return the index of the square in this row and column.
    pass
