def best_move(board, view):
    # Return a pair: (row, col).
    pass
