from collections import Counter


def tally(cells):
    return Counter(cells)
