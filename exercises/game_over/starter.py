def is_winner(board, player):
    # Has player three in a line?
    pass


def is_board_full(board):
    # An empty square is "".
    pass
