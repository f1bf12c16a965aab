function board_string(board: string[][]): string {
  const lines: string[] = [];
  for (const row of board) {
    let text = "";
    for (const square of row) {
      if (square === "") {
        text += "_";
      } else {
        text += square;
      }
    }
    lines.push(text);
  }
  return lines.join("\n");
}
