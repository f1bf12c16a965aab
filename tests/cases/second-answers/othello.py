class Othello:
    directions = dict(
        ul=(-1, -1), up=(0, -1), ur=(1, -1), lt=(-1, 0), rt=(1, 0), dl=(-1, 1), dn=(0, 1), dr=(1, 1)
    )

    def __init__(self):
        self.cells = list("・" * 27 + "○●" + "・" * 6 + "●○" + "・" * 27)
        self.turn = "●"

    @property
    def opponent(self):
        return "○" if self.turn == "●" else "●"

    def cell(self, x, y):
        return self.cells[x::8][y]

    def switch_turn(self):
        self.turn = self.opponent
