# Each row is followed by `None`, which is what a function gives back when it has no `return`.
# `print_internal_row` does its own printing. Does its result need printing too?
def print_internal_row(row):
    print(get_internal_spot(row, 0), get_internal_spot(row, 1), get_internal_spot(row, 2))


def print_internal_board():
    for row in range(3):
        print(print_internal_row(row))
