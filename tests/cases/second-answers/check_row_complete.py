def check_row_complete(row):
    return len("".join(row)) == len(row)
