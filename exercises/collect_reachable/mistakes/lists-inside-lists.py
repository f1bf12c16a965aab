# The right boards are there, but some are wrapped in extra lists. The recursive call returns a whole
# list of boards. Are you adding that list as one item, or adding the items in it?
def collect_reachable(board, player):
    if is_winner(board, "X") or is_winner(board, "O") or is_board_full(board):
        return [board]
    boards = [board]
    for row in range(3):
        for col in range(3):
            if board[row][col] == "":
                child = move(board, row, col, player)
                boards.append(collect_reachable(child, other_player(player)))
    return boards
