def tally(cells):
    counts = {}
    # Count each cell, then return counts.
