def has_valid_moves(board, color):
    return sum(is_valid_move(board, color, *divmod(spot, 8)) for spot in range(64)) > 0
