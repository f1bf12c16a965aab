def check_row_complete(row):
    # An empty cell is "".
    pass
