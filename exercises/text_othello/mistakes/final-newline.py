# All eight lines are right, but there is a newline after the last one too.
# Eight lines have only seven gaps. Which tool puts something only between items?
BLACK = "●"
WHITE = "○"
EMPTY = "・"
LETTERS = {BLACK: "B", WHITE: "W", EMPTY: "."}


class TextOthello(Othello):
    def render(self):
        text = ""
        for y in range(8):
            line = ""
            for x in range(8):
                line += LETTERS[self.cell(x, y)]
            text += line + "\n"
        return text
