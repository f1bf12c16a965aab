def entry(a, b):
    # ":2" pads the answer with a space until it is two characters wide.
    return f"{a}x{b}={a * b:2}"


def times_table(n):
    # Print rows 1 to n of the triangle.
    pass
