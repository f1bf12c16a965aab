def print_internal_row(row):
    left = get_internal_spot(row, 0)
    middle = get_internal_spot(row, 1)
    right = get_internal_spot(row, 2)
    print(left, middle, right)


def print_internal_board():
    for row in range(3):
        print_internal_row(row)
