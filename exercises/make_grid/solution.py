def make_grid(rows, cols, fill):
    grid = []
    for row in range(rows):
        grid.append([fill] * cols)
    return grid
