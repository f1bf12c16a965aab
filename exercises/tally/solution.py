def tally(cells):
    counts = {}
    for cell in cells:
        if cell in counts:
            counts[cell] += 1
        else:
            counts[cell] = 1
    return counts
