def has_valid_moves(board, color):
    for row in range(8):
        for col in range(8):
            if is_valid_move(board, color, row, col):
                return True
    return False
