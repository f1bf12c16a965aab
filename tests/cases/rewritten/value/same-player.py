def value(grid, who):
    free = [divmod(at, 3) for at in range(9) if not grid[at // 3][at % 3]]
    lead = is_winner(grid, "X") - is_winner(grid, "O")
    rival = "O" if who == "X" else "X"
    if lead or not free:
        return lead
    pick = max if who == "X" else min
    return pick(value(move(grid, r, c, who), who) for r, c in free)
