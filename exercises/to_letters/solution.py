def to_letters(board):
    letters = [" ", "X", "O"]
    grid = []
    for row in board:
        grid.append([letters[digit] for digit in row])
    return grid
