# Your function always hands the turn over, even to a player who has no move.
# Does it ever look at the board?
def next_player(board, just_moved):
    return get_opposite_color(just_moved)
