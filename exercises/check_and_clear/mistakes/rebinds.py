# The well that was passed in has not changed. If you built a cleared well, the caller never got it:
# `board = ...` only moves your function's own name to another list. How can you change the list itself?
def check_and_clear(board):
    kept = [row for row in board if not check_row_complete(row)]
    fresh = [[""] * len(board[0]) for i in range(len(board) - len(kept))]
    board = fresh + kept
    for row in board:
        print("".join([square or "_" for square in row]))
