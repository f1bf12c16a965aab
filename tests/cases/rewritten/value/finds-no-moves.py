def value(grid, who):
    lead = is_winner(grid, "X") - is_winner(grid, "O")
    if lead or is_board_full(grid):
        return lead
    free = [divmod(at, 3) for at in range(9) if grid[at // 3][at % 3] == "_"]
    pick = max if who == "X" else min
    return pick([value(move(grid, r, c, who), other_player(who)) for r, c in free])
