const BLACK = "●";
const WHITE = "○";
const EMPTY = "・";
const LETTERS: Record<string, string> = {};
LETTERS[BLACK] = "B";
LETTERS[WHITE] = "W";
LETTERS[EMPTY] = ".";

class TextOthello extends Othello {
  render() {
    const lines = [];
    for (let y = 0; y < 8; y++) {
      let line = "";
      for (let x = 0; x < 8; x++) {
        line += LETTERS[this.cell(x, y)];
      }
      lines.push(line);
    }
    return lines.join("\n");
  }
}
