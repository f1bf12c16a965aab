def other_player(mark):
    if mark == "X":
        return "O"
    else:
        return "X"
