# You made a new outer list, but it holds the old board's rows. So the mark lands on both boards.
# How many lists make up a board, and how many have you copied?
def move(board, row, col, player):
    new_board = board[:]
    new_board[row][col] = player
    return new_board
