# Your moves work, but after `reset_game` the old marks are still in `internal_board`.
# The game is kept in two places. Does your reset empty both?
def play_x(row, col):
    draw_x(row, col)
    insert_internal_letter(row, col, "X")
    print_internal_board()


def play_o(row, col):
    draw_o(row, col)
    insert_internal_letter(row, col, "O")
    print_internal_board()


def reset_game():
    clear_graphics_board()
    print_internal_board()
