def greedy_move(board, color):
    # Return a pair: (row, col).
    pass
