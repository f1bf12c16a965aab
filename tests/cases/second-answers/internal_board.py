internal_board = list("." * 9)


def insert_internal_letter(row, col, letter):
    internal_board[3 * row + col] = letter


def get_internal_spot(row, col):
    return internal_board[3 * row :][col]


def clear_internal_board():
    internal_board[:] = "." * 9
