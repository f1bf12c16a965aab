BLACK = "●"
WHITE = "○"
EMPTY = "・"


def new_cells():
    cells = [EMPTY] * 64
    cells[27] = WHITE
    cells[28] = BLACK
    cells[35] = BLACK
    cells[36] = WHITE
    return cells
