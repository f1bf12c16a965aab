def compute_location(r, c):
    starts = [0, 3, 6]
    return starts[r]
