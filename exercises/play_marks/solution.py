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
    clear_internal_board()
    print_internal_board()
