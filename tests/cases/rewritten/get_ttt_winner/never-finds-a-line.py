def get_ttt_winner(grid):
    for who in "XO":
        if who * 3 in [*grid, *zip(*grid)]:
            return who
    return "N"
