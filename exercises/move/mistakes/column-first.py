# Your mark lands with its row and column exchanged. A grid is a list of rows.
# Which of the two numbers picks the inner list?
def move(board, row, col, player):
    new_board = [old_row[:] for old_row in board]
    new_board[col][row] = player
    return new_board
