# Each direction is a step: (d_row, d_col).
DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def on_board(row, col):
    return row >= 0 and row < 8 and col >= 0 and col < 8


def is_valid_move(board, color, row, col):
    # "B" is black, "W" is white and "E" is empty.
    pass
