import re
from itertools import product


def can_flip(cells, x, y, turn):
    def ray(dx, dy):
        squares = ((x + dx * n, y + dy * n) for n in range(8))
        return "".join(cells[b * 8 + a] for a, b in squares if 0 <= a < 8 and 0 <= b < 8)

    other = "○" if turn == "●" else "●"
    return any(re.match(f"・{other}+{turn}", ray(*step)) for step in product((-1, 0, 1), repeat=2))
