# Your function finds wins in rows, but not in columns or on diagonals. Looping over `board` gives you
# only its rows. The other five bunches have to be built, one square from each row.
def get_ttt_winner(board):
    for row in board:
        if check_bunch_match(row, "X"):
            return "X"
        if check_bunch_match(row, "O"):
            return "O"
    return "N"
