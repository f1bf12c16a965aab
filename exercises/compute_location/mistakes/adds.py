# In your answers, one step down moves only one place along the list, as one step right does.
# Count on the board: how many places is it from a square to the one below it?
def compute_location(row, col):
    return row + col
