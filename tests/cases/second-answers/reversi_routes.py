import json


def initialize_game():
    return dict(current_player="B", board=initialize_board())


def play_move(game, row, col):
    board, player = json.loads(json.dumps(game["board"])), game["current_player"]
    valid = bool(player and perform_move(board, player, row, col))
    return dict(valid=valid, new_board=board, next_player=next_player(board, player) if valid else player)
