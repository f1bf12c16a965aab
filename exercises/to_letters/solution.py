def to_letters(board):
    letters = [" ", "X", "O"]
    grid = []
    for row in board:
        grid.append([letters[number] for number in row])
    return grid
