def rotate_piece(piece):
    # Return a new grid, turned a quarter clockwise.
    pass
