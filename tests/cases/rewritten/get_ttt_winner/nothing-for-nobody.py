ROWS = [(0, 1, 2), (3, 4, 5), (6, 7, 8)]
COLUMNS = [(0, 3, 6), (1, 4, 7), (2, 5, 8)]
DIAGONALS = [(0, 4, 8), (2, 4, 6)]


def get_ttt_winner(grid):
    flat = sum(grid, [])
    paths = DIAGONALS + COLUMNS + ROWS
    for word in ["".join(flat[at] for at in path) for path in paths]:
        if word in ("XXX", "OOO"):
            return word[0]
