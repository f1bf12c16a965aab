BLACK = "●"
WHITE = "○"
EMPTY = "・"
DIRECTIONS = {
    "ul": (-1, -1), "up": (0, -1), "ur": (1, -1),
    "lt": (-1, 0),                 "rt": (1, 0),
    "dl": (-1, 1),  "dn": (0, 1),  "dr": (1, 1),
}


class Othello:
    def __init__(self):
        # Set cells, turn, opponent and directions.
        pass

    def cell(self, x, y):
        pass

    def switch_turn(self):
        pass
