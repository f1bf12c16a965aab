# You print the right number of hashes, but each is on its own line.
# Printing always ends the line, so gather a whole row in a string first.
def print_rectangle(rows, cols):
    for i in range(rows):
        for j in range(cols):
            print("#")
