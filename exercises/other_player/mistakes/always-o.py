# Your function answers `"O"` for both marks. Follow it line by line with `mark` as `"O"`.
# It needs a condition that is true for one mark and false for the other.
def other_player(mark):
    if mark == "X" or "x":
        return "O"
    return "X"
