def board_string(board):
    lines = []
    for row in board:
        text = ""
        for square in row:
            if square == "":
                text += "_"
            else:
                text += square
        lines.append(text)
    return "\n".join(lines)
