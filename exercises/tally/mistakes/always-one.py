# Every count is 1, however often the string appears.
# When a string comes again, does its count go up, or does it start over?
def tally(cells):
    counts = {}
    for cell in cells:
        counts[cell] = 0
        counts[cell] += 1
    return counts
