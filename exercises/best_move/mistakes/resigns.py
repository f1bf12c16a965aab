# When every move loses, your function returns no move at all. A player has to move even then.
# Can a losing move ever be chosen by your code?
def best_move(board, view):
    choice = None
    best = -1
    for row in range(3):
        for col in range(3):
            if board[row][col] == "":
                result = value(move(board, row, col, view), other_player(view))
                if view == "O":
                    result = -result
                if result > best:
                    best = result
                    choice = (row, col)
    return choice
