BLACK = "●"
WHITE = "○"
EMPTY = "・"
LETTERS = {BLACK: "B", WHITE: "W", EMPTY: "."}


class TextOthello(Othello):
    def render(self):
        # Build eight lines, and return them as one string.
        pass
