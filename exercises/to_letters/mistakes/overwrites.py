# Your letters are right, but you wrote them over the numbers, so the caller has lost their number grid.
# The letters need new rows of their own. A copy of the outer list still shares the old rows.
def to_letters(board):
    letters = [" ", "X", "O"]
    grid = board[:]
    for row in range(3):
        for col in range(3):
            grid[row][col] = letters[board[row][col]]
    return grid
