def print_internal_row(row):
    print(*(internal_board[3 * row + column] for column in (0, 1, 2)))


def print_internal_board():
    def descend(row, *below):
        print_internal_row(row)
        if below:
            descend(*below)

    descend(0, 1, 2)
