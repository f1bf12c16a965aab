# You go down as many rows as the grid has columns. That works only on a square grid.
# Which is the height: the length of the grid, or the length of one row?
def get_column(board, col):
    column = []
    for row in range(len(board[0])):
        column.append(board[row][col])
    return column
