# In some positions your bot returns no move at all, though it has one. If it keeps a best score so far,
# what does that start as? A bot has to move even when every move looks bad.
WEIGHTS = [
    [100, -20, 10,  5,  5, 10, -20, 100],
    [-20, -50, -2, -2, -2, -2, -50, -20],
    [ 10,  -2,  1,  1,  1,  1,  -2,  10],
    [  5,  -2,  1,  1,  1,  1,  -2,   5],
    [  5,  -2,  1,  1,  1,  1,  -2,   5],
    [ 10,  -2,  1,  1,  1,  1,  -2,  10],
    [-20, -50, -2, -2, -2, -2, -50, -20],
    [100, -20, 10,  5,  5, 10, -20, 100],
]


def choose_move(board, color):
    best = None
    best_score = 0
    for row in range(8):
        for col in range(8):
            if is_valid_move(board, color, row, col) and WEIGHTS[row][col] > best_score:
                best_score = WEIGHTS[row][col]
                best = (row, col)
    return best
