def print_rectangle(rows, cols):
    for i in range(rows):
        line = ""
        for j in range(cols):
            line += "#"
        print(line)
