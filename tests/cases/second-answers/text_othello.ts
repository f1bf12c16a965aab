class TextOthello extends Othello {
  render() {
    const letters = this.cells.map((cell) => "BW."["●○・".indexOf(cell)]).join("");
    return letters.replace(/(.{8})(?!$)/g, "$1\n");
  }
}
