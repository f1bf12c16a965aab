def to_letters(board):
    return [list(map(" XO".__getitem__, row)) for row in board]
