def to_letters(board):
    # Build a new grid of letters, and return it.
    pass
