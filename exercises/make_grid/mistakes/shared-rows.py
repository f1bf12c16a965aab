# Your grid looks right, but its rows are all one and the same list, so a mark in one row shows up in every row.
# How many times does your code make a new row?
def make_grid(rows, cols, fill):
    return [[fill] * cols] * rows
