def compute_location(down, across):
    total = 0
    for _ in range(down):
        total += across
    return total
