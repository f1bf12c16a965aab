def average(a, b, c):
    total = a + b + c
    return total / 3
