# Your function says no before it has looked at the whole board. One illegal square proves nothing.
# When is the earliest that you can be sure there is no move?
def has_valid_moves(board, color):
    for row in range(8):
        for col in range(8):
            return is_valid_move(board, color, row, col)
