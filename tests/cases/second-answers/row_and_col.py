def row_and_col(spot):
    return list(divmod(spot, 3))
