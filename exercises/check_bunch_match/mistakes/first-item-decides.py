# Your answer depends on the first item alone. A `return` ends the whole function, even inside a loop.
# Which answer can you give after one item, and which must wait until you have seen them all?
def check_bunch_match(bunch, symbol):
    for item in bunch:
        if item == symbol:
            return True
        else:
            return False
