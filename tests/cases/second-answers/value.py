from functools import cache


@cache
def negamax(flat, me, them):
    grid = [list(flat[i:i + 3]) for i in (0, 3, 6)]
    if is_winner(grid, them):
        return -1
    if is_winner(grid, me):
        return 1
    after = (flat[:i] + (me,) + flat[i + 1:] for i in range(9) if not flat[i])
    return max((-negamax(each, them, me) for each in after), default=0)


def value(board, view):
    result = negamax(tuple(sum(board, [])), view, other_player(view))
    return result if view == "X" else -result
