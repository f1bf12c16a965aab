from statistics import fmean


def average(a, b, c):
    return fmean([a, b, c])
