EMPTY = "."
internal_board = [EMPTY] * 9


def insert_internal_letter(row, col, letter):
    spot = compute_location(row, col)
    internal_board[spot] = letter


def get_internal_spot(row, col):
    # Return what is in this square.
    pass


def clear_internal_board():
    for spot in range(9):
        internal_board[spot] = EMPTY
