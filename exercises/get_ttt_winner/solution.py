def all_bunches(board):
    bunches = []
    for i in range(3):
        bunches.append(board[i])
        bunches.append([board[0][i], board[1][i], board[2][i]])
    bunches.append([board[0][0], board[1][1], board[2][2]])
    bunches.append([board[2][0], board[1][1], board[0][2]])
    return bunches


def get_ttt_winner(board):
    for bunch in all_bunches(board):
        if check_bunch_match(bunch, "X"):
            return "X"
        if check_bunch_match(bunch, "O"):
            return "O"
    return "N"
