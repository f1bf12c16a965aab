import random


def corner_move(board, color):
    corners = [[r, c] for r in (0, 7) for c in (0, 7) if is_valid_move(board, color, r, c)]
    return random.choice(corners) if corners else greedy_move(board, color)
