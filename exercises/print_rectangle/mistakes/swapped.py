# Your rectangle is on its side. Which number says how many lines there are, and which says how long each is?
def print_rectangle(rows, cols):
    for i in range(cols):
        print("#" * rows)
