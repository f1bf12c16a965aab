# The entries are all right, but they stand too close. Count the spaces between two entries in the example.
def entry(a, b):
    # ":2" pads the answer with a space until it is two characters wide.
    return f"{a}x{b}={a * b:2}"


def times_table(n):
    for i in range(1, n + 1):
        line = ""
        for j in range(1, i + 1):
            line += entry(j, i) + " "
        print(line)
