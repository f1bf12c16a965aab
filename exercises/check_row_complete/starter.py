def check_row_complete(row):
    # An empty square is "".
    pass
