def initialize_board():
    # "B" is black, "W" is white and "E" is empty.
    pass


def get_opposite_color(color):
    pass


def count_discs(board):
    # Return a pair: (black, white).
    pass
