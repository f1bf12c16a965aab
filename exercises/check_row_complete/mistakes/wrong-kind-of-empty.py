# Your function calls every row complete, so it never recognises a gap.
# In a Tetris well an empty square is `""`: not a space, and not `"_"`. What does your code look for?
def check_row_complete(row):
    return " " not in row
