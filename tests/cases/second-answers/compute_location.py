def compute_location(row, col):
    return [(r, c) for r in range(3) for c in range(3)].index((row, col))
