# After an illegal move, your reply hands the turn to the other player.
# Nothing has been played, so whose turn is it still?
def initialize_game():
    return {"board": initialize_board(), "current_player": "B"}


def play_move(game, row, col):
    player = game["current_player"]
    board = [old_row[:] for old_row in game["board"]]
    if player is None:
        return {"valid": False, "new_board": board, "next_player": None}
    valid = perform_move(board, player, row, col)
    return {"valid": valid, "new_board": board, "next_player": next_player(board, player)}
