def row_and_col(spot):
    # Return a pair: the row, then the column.
    pass
