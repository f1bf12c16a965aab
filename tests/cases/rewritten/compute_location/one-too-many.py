KEYPAD = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]


def compute_location(y, x):
    return KEYPAD[y][x]
