def compute_location(r, c):
    table = [[0, 3, 6], [1, 4, 7], [2, 5, 8]]
    return table[r][c]
