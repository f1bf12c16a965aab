# Your columns become rows, but the result is a mirror image of the right one: an L turns into a J.
# After a clockwise turn, which end of a column comes first in its new row?
def rotate_piece(piece):
    turned = []
    for col in range(len(piece[0])):
        turned.append([row[col] for row in piece])
    return turned
