def average(a, b, c):
    # Return the average of the three numbers.
    pass
