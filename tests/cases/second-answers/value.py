from functools import lru_cache

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


@lru_cache(maxsize=None)
def solve(cells, player):
    for mark, score in (("X", 1), ("O", -1)):
        if any(all(cells[i] == mark for i in line) for line in LINES):
            return score
    best, rival = (max, "O") if player == "X" else (min, "X")
    return best(
        (solve(cells[:i] + (player,) + cells[i + 1:], rival) for i, c in enumerate(cells) if c == ""),
        default=0,
    )


def value(board, view):
    return solve(tuple(c for row in board for c in row), view)
