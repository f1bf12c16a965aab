# Nearly: there is one newline too many, at the very end.
# Three lines need only two newlines, because they go between the lines and not after each.
def board_string(board):
    text = ""
    for row in board:
        for square in row:
            text += square or "_"
        text += "\n"
    return text
