def get_ttt_winner(board):
    # Return "X", "O", or "N" for nobody.
    # You can call check_bunch_match(bunch, symbol).
    pass
