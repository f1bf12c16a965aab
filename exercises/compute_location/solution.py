def compute_location(row, col):
    return row * 3 + col
