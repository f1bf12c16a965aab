const BLACK = "●";
const WHITE = "○";
const EMPTY = "・";
const LETTERS: Record<string, string> = {};
LETTERS[BLACK] = "B";
LETTERS[WHITE] = "W";
LETTERS[EMPTY] = ".";

class TextOthello extends Othello {
  render() {
    // Build eight lines, and return them as one string.
  }
}
