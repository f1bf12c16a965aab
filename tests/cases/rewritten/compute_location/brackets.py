def compute_location(r, c):
    down = 3 * r
    across = 3 * c
    return down + across
