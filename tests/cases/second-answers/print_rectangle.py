def print_rectangle(rows, cols):
    print(("#" * cols + "\n") * rows, end="")
