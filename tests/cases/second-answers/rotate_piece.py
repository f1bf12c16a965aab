def rotate_piece(piece):
    return list(zip(*piece[::-1]))
