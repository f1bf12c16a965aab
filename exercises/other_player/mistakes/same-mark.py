# The mark comes back just as it went in. Check that the value you return is the new mark, and not the old one.
def other_player(mark):
    if mark == "X":
        mark == "O"
    else:
        mark == "X"
    return mark
