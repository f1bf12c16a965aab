import random


def best_move(board, view):
    free = [(r, c) for r in range(3) for c in range(3) if not board[r][c]]
    random.shuffle(free)
    pick = max if view == "X" else min
    return pick(free, key=lambda square: value(move(board, *square, view), other_player(view)))
