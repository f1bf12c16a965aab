BLACK = "●"
WHITE = "○"
EMPTY = "・"
LETTERS = {BLACK: "B", WHITE: "W", EMPTY: "."}


class TextOthello(Othello):
    def render(self):
        lines = []
        for y in range(8):
            line = ""
            for x in range(8):
                line += LETTERS[self.cell(x, y)]
            lines.append(line)
        return "\n".join(lines)
