# You reach the start of the right row, and stop there. How far along that row is the square?
def compute_location(row, col):
    return row * 3
