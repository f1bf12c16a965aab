def compute_location(r, c):
    r -= 1
    c -= 1
    return c + 3 * r
