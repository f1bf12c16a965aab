def next_player(board, just_moved):
    # Return "B", "W", or None when the game is over.
    pass
