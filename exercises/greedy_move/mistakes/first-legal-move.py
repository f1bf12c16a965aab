# Your bot takes the first legal move that it finds.
# To know which move is the greediest, how many must it try before it returns?
def greedy_move(board, color):
    for row in range(8):
        for col in range(8):
            if is_valid_move(board, color, row, col):
                return (row, col)
