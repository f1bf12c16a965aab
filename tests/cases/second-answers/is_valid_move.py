import re


def is_valid_move(board, color, row, col):
    squares = {(r, c): disc for r, line in enumerate(board) for c, disc in enumerate(line)}
    rays = (
        "".join(squares.get((row + dr * n, col + dc * n), "#") for n in range(8))
        for dr in (-1, 0, 1)
        for dc in (-1, 0, 1)
    )
    return any(re.match(f"E{get_opposite_color(color)}+{color}", ray) for ray in rays)
