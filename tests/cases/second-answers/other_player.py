def other_player(mark):
    print("after", mark)
    return {"X": "O", "O": "X"}[mark]
