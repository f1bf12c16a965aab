def redraw():
    clear_graphics_board()
    for spot, letter in enumerate(internal_board):
        if letter != ".":
            {"X": draw_x, "O": draw_o}[letter](*divmod(spot, 3))
    print_internal_board()


def player(letter):
    def play(row, col):
        internal_board[row * 3 + col] = letter
        redraw()

    return play


play_x, play_o = player("X"), player("O")


def reset_game():
    internal_board[:] = "." * 9
    redraw()
