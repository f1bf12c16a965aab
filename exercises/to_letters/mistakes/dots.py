# Your empty squares hold `"."`. That was the flat board's way. What does a letter grid use for empty?
def to_letters(board):
    letters = [".", "X", "O"]
    return [[letters[number] for number in row] for row in board]
