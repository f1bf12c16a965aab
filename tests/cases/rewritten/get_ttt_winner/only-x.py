ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
COLUMNS = [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
DIAGONALS = [(0, 4, 8), (2, 4, 6)]


def get_ttt_winner(grid):
    flat = sum(grid, [])
    won = any(all(flat[at] == "X" for at in path) for path in DIAGONALS + ROWS + COLUMNS)
    return "X" if won else "N"
