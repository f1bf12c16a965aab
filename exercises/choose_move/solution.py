WEIGHTS = [
    [100, -20, 10, 5, 5, 10, -20, 100],
    [-20, -50, -2, -2, -2, -2, -50, -20],
    [10, -2, 1, 1, 1, 1, -2, 10],
    [5, -2, 1, 1, 1, 1, -2, 5],
    [5, -2, 1, 1, 1, 1, -2, 5],
    [10, -2, 1, 1, 1, 1, -2, 10],
    [-20, -50, -2, -2, -2, -2, -50, -20],
    [100, -20, 10, 5, 5, 10, -20, 100],
]


def score(board, color):
    total = 0
    for row in range(8):
        for col in range(8):
            if board[row][col] == color:
                total += WEIGHTS[row][col]
            elif board[row][col] != "E":
                total -= WEIGHTS[row][col]
    return total


def choose_move(board, color):
    best = None
    best_score = -10000
    for row in range(8):
        for col in range(8):
            trial = [old_row[:] for old_row in board]
            if perform_move(trial, color, row, col) and score(trial, color) > best_score:
                best_score = score(trial, color)
                best = (row, col)
    return best
