def compute_internal_location(a, b):
    spot = a
    for _ in range(b):
        spot += 1
    return spot
