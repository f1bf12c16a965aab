def make_grid(rows, cols, fill):
    flat = [fill] * (rows * cols)
    return [flat[start : start + cols] for start in range(0, len(flat), cols)]
