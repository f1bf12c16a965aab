# Your search plays the first free square and never tries the others.
# A player can choose only after seeing the value of every move. When does your function return?
def value(board, view):
    if is_winner(board, "X"):
        return 1
    if is_winner(board, "O"):
        return -1
    if is_board_full(board):
        return 0
    for row in range(3):
        for col in range(3):
            if board[row][col] == "":
                child = move(board, row, col, view)
                return value(child, other_player(view))
