def print_well(board):
    for row in board:
        text = ""
        for square in row:
            if square == "":
                text += "_"
            else:
                text += square
        print(text)


def check_and_clear(board):
    width = len(board[0])
    for i in range(len(board)):
        if check_row_complete(board[i]):
            del board[i]
            board.insert(0, [""] * width)
    print_well(board)
