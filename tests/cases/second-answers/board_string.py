def board_string(board):
    return "{}{}{}\n{}{}{}\n{}{}{}".format(*(square or "_" for row in board for square in row))
