# The first call is right, but later calls carry on from its counts.
# Is your dictionary made once for the whole program, or afresh on each call?
counts = {}


def tally(cells):
    for cell in cells:
        counts[cell] = counts.get(cell, 0) + 1
    return counts
