# You look up a string's count before it has one. The first time you meet a string, its key is not in the dictionary yet.
# What should happen then?
def tally(cells):
    counts = {}
    for cell in cells:
        counts[cell] += 1
    return counts
