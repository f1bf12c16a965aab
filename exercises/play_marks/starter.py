def play_x(row, col):
    # The picture, the memory, then print.
    pass


def play_o(row, col):
    pass


def reset_game():
    pass
