def compute_location(r, c):
    if r == 0:
        return c
    elif r == 1:
        return c + 2
    return c + 4
