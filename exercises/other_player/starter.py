def other_player(mark):
    # Return the mark of the player who goes next.
    pass
