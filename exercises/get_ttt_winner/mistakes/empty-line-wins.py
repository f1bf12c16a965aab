# Your function has named a space as the winner. Three empty squares are all the same as each other,
# but they are nobody's line. What else must be true of a winning bunch?
def get_ttt_winner(board):
    bunches = [board[0], board[1], board[2]]
    for col in range(3):
        bunches.append([board[0][col], board[1][col], board[2][col]])
    bunches.append([board[0][0], board[1][1], board[2][2]])
    bunches.append([board[2][0], board[1][1], board[0][2]])
    for bunch in bunches:
        if bunch[0] == bunch[1] and bunch[1] == bunch[2]:
            return bunch[0]
    return "N"
