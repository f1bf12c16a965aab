def get_column(board, col):
    # Collect one item from each row.
    pass
