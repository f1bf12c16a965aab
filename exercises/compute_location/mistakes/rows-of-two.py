# Your function skips two squares for each row.
# The last column is number 2, but how many squares are there in a row?
def compute_location(row, col):
    return row * 2 + col
