def rotate_piece(piece):
    turned = []
    for col in range(len(piece[0])):
        new_row = []
        for row in range(len(piece) - 1, -1, -1):
            new_row.append(piece[row][col])
        turned.append(new_row)
    return turned
