def move(board, row, col, player):
    # Return a new board. Do not change the old one.
    pass
