# Your answer is rounded down to a whole number, so the fraction is lost. An average may lie between two whole numbers.
def average(a, b, c):
    return (a + b + c) // 3
