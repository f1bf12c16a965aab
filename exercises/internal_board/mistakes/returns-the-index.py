# You return where the square is, which is a number. The question is what is in it.
# Which list could you look that number up in?
EMPTY = "."
internal_board = [EMPTY] * 9


def insert_internal_letter(row, col, letter):
    spot = compute_location(row, col)
    internal_board[spot] = letter


def get_internal_spot(row, col):
    return compute_location(row, col)


def clear_internal_board():
    for spot in range(9):
        internal_board[spot] = EMPTY
