from collections import Counter, namedtuple

Score = namedtuple("Score", "black white")
get_opposite_color = {"B": "W", "W": "B"}.get


def initialize_board():
    return [list(middle.center(8, "E")) for middle in ("", "", "", "WB", "BW", "", "", "")]


def count_discs(board):
    counts = Counter(square for row in board for square in row)
    return Score(counts["B"], counts["W"])
