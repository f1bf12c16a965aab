BLACK = "●"
WHITE = "○"
EMPTY = "・"


def new_cells():
    # Return a new board, ready for the first move.
    pass
