def my_discs(board, color):
    black, white = count_discs(board)
    if color == "B":
        return black
    return white


def greedy_move(board, color):
    best = None
    most = 0
    for row in range(8):
        for col in range(8):
            trial = [old_row[:] for old_row in board]
            if perform_move(trial, color, row, col) and my_discs(trial, color) > most:
                most = my_discs(trial, color)
                best = (row, col)
    return best
