def initialize_game():
    # GET /initialize-board
    # Return {"board": ..., "current_player": ...}
    pass


def play_move(game, row, col):
    # POST /perform-move
    # Return {"valid": ..., "new_board": ..., "next_player": ...}
    pass
