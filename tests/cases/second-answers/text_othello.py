import textwrap


class TextOthello(Othello):
    def render(self):
        return textwrap.fill("".join(self.cells).translate(str.maketrans("●○・", "BW.")), 8)
