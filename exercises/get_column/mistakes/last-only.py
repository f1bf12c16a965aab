# Your list holds only the bottom item. Are the earlier ones being thrown away?
# Look at when the list is made, and when items are added to it.
def get_column(board, col):
    for row in board:
        column = []
        column.append(row[col])
    return column
