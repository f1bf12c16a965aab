def get_column(board, col):
    column = []
    for row in board:
        column.append(row[col])
    return column
