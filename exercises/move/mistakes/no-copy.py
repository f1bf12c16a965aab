# The mark lands on the board that was passed in, and you return that very board.
# `=` gives a list a second name; it does not copy it. How do you make a list that is really new?
def move(board, row, col, player):
    new_board = board
    new_board[row][col] = player
    return new_board
