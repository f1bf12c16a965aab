CORNERS = [(0, 0), (0, 7), (7, 0), (7, 7)]


def corner_move(board, color):
    for row, col in CORNERS:
        if is_valid_move(board, color, row, col):
            return (row, col)
    return greedy_move(board, color)
