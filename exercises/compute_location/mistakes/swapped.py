# Your indexes run down the columns, but the list runs along the rows, like words on a page.
# Which should jump further in the list: one step down, or one step to the right?
def compute_location(row, col):
    return col * 3 + row
