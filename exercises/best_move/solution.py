def best_move(board, view):
    target = value(board, view)
    for row in range(3):
        for col in range(3):
            if board[row][col] == "":
                child = move(board, row, col, view)
                if value(child, other_player(view)) == target:
                    return (row, col)
