# Every answer is one too big. People count squares from 1. Where does a list start counting?
def compute_location(row, col):
    return row * 3 + col + 1
