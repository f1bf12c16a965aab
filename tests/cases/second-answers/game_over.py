from itertools import combinations

MAGIC = [[2, 7, 6], [9, 5, 1], [4, 3, 8]]


def is_winner(board, player):
    mine = [MAGIC[r][c] for r in range(3) for c in range(3) if board[r][c] == player]
    return any(sum(three) == 15 for three in combinations(mine, 3))


def is_board_full(board):
    return all(map(all, board))
