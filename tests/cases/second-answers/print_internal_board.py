def print_internal_row(row):
    for letter in internal_board[3 * row : 3 * row + 3]:
        print(letter, end=" ")
    print()


def print_internal_board():
    for start in (0, 3, 6):
        print(*internal_board[start : start + 3])
