function clear_graphics_board(): void {
  clear_canvas();
  for (const place of [100, 200]) {
    line(place, 0, place, 300);
    line(0, place, 300, place);
  }
}

function middle(index: number): number {
  return index * 100 + 50;
}

function draw_x(row: number, col: number): void {
  const x = middle(col);
  const y = middle(row);
  line(x - 30, y - 30, x + 30, y + 30);
  line(x - 30, y + 30, x + 30, y - 30);
}

function draw_o(row: number, col: number): void {
  circle(middle(col), middle(row), 30);
}
