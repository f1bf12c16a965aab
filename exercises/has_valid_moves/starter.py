def has_valid_moves(board, color):
    # You can call is_valid_move(board, color, row, col).
    pass
