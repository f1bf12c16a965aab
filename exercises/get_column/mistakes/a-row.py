# You return a row, which runs across. A column runs down, so it takes one item from every row.
def get_column(board, col):
    return board[col]
