def move(board, row, col, player):
    new_board = [old_row[:] for old_row in board]
    new_board[row][col] = player
    return new_board
