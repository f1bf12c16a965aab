def print_rectangle(rows, cols):
    # Build each line, then print it.
    pass
