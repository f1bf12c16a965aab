def check_row_complete(row):
    return "" not in row
