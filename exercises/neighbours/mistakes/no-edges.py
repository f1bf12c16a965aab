# You keep all eight directions, even those that step off the board.
# A square is on the board only when it passes four tests, all at once. Is anything turning a square away?
DIRECTIONS = {
    "ul": (-1, -1), "up": (0, -1), "ur": (1, -1),
    "lt": (-1, 0),                 "rt": (1, 0),
    "dl": (-1, 1),  "dn": (0, 1),  "dr": (1, 1),
}


def neighbours(x, y):
    found = {}
    for name, step in DIRECTIONS.items():
        dx, dy = step
        new_x = x + dx
        new_y = y + dy
        if new_x >= 0 or new_x < 8 or new_y >= 0 or new_y < 8:
            found[name] = (new_x, new_y)
    return found
