def value(grid, who):
    free = [divmod(at, 3) for at in range(9) if not grid[at // 3][at % 3]]
    lead = is_winner(grid, "X") - is_winner(grid, "O")
    rival = "O" if who == "X" else "X"
    if lead or not free:
        return lead
    outcomes = [value(move(grid, r, c, who), rival) for r, c in free]
    return max(outcomes) if rival == "X" else min(outcomes)
