def row_and_col(spot):
    row = spot // 3
    col = spot % 3
    return (row, col)
