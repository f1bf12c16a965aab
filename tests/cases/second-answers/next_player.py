def next_player(board, just_moved):
    for color in (get_opposite_color(just_moved), just_moved):
        if has_valid_moves(board, color):
            return color
