def value(board, view):
    # Base cases: the game is over.
    # Recursive case: the best value that view can reach in one move.
    pass
