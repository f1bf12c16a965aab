def get_ttt_winner(grid):
    words = {"".join(cells) for cells in [*grid, *zip(*grid)]}
    return next((who for who in "XO" if who * 3 in words), "N")
