def get_column(board, col):
    return list(list(zip(*board))[col])
