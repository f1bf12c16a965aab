def corner_move(board, color):
    # Return a pair: (row, col). You can call greedy_move(board, color).
    pass
