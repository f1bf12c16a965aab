def print_internal_row(row):
    # Print the three squares of this row on one line.
    pass


def print_internal_board():
    # Print all three rows.
    pass
