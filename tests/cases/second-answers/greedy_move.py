from copy import deepcopy


def greedy_move(board, color):
    def discs_after(square):
        trial = deepcopy(board)
        perform_move(trial, color, *square)
        return sum(row.count(color) for row in trial), square

    return max((divmod(spot, 8) for spot in range(64)), key=discs_after)
