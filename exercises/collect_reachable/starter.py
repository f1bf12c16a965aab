def collect_reachable(board, player):
    # Base case: the game is over.
    # Recursive case: this board, and all that follows each move.
    pass
