from copy import deepcopy


def move(board, row, col, player):
    after = deepcopy(board)
    after[row][col] = player
    return after
