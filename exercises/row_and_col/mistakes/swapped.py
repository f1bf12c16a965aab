# You have the right two numbers, in the wrong order.
# Which one is the row: the number of full rows before the square, or what is left over?
def row_and_col(spot):
    return (spot % 3, spot // 3)
