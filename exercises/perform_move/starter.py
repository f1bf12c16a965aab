DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def on_board(row, col):
    return row >= 0 and row < 8 and col >= 0 and col < 8


def perform_move(board, color, row, col):
    # Change board in place. Return True, or False for an illegal move.
    pass
