def check_and_clear(board):
    for r in range(len(board)):
        if all(board[r]):
            print("clearing row", r)
            for above in range(r, 0, -1):
                board[above][:] = board[above - 1]
            board[0][:] = [""] * len(board[0])
    print("\n".join("".join(cell or "_" for cell in row) for row in board))
