def get_ttt_winner(grid):
    words = ["".join(cells) for cells in grid]
    return "X" if "XXX" in words else "O" if "OOO" in words else "N"
