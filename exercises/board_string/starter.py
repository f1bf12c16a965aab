def board_string(board):
    # Return the text. Do not print it.
    pass
