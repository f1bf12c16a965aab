def print_internal_row(row):
    print(*(square or "." for square in internal_board[row]))


def print_internal_board():
    for row, _ in enumerate(internal_board):
        print_internal_row(row)
