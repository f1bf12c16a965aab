class Othello {
  cells = [...`${"・".repeat(27)}○●${"・".repeat(6)}●○${"・".repeat(27)}`];
  turn = "●";
  directions = { ul: [-1, -1], up: [0, -1], ur: [1, -1], lt: [-1, 0], rt: [1, 0], dl: [-1, 1], dn: [0, 1], dr: [1, 1] };
  get opponent() {
    return this.turn === "●" ? "○" : "●";
  }
  cell = (x: number, y: number) => this.cells[(y << 3) + x];
  switchTurn() {
    this.turn = this.opponent;
  }
}
