from copy import deepcopy


def legal(board, color):
    return [(r, c) for r in range(8) for c in range(8) if is_valid_move(board, color, r, c)]


def choose_move(board, color):
    def replies(square):
        trial = deepcopy(board)
        perform_move(trial, color, *square)
        return len(legal(trial, get_opposite_color(color)))

    return min(legal(board, color), key=replies)
