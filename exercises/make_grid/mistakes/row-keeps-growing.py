# Each of your rows holds enough squares for the whole grid.
# When one row is finished, does the next one start from a new, empty list?
def make_grid(rows, cols, fill):
    grid = []
    line = []
    for row in range(rows):
        for col in range(cols):
            line.append(fill)
        grid.append(line)
    return grid
