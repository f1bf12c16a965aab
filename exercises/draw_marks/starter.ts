function clear_graphics_board(): void {
  // Use clear_canvas() and line(x1, y1, x2, y2).
}

function draw_x(row: number, col: number): void {
  // Two lines.
}

function draw_o(row: number, col: number): void {
  // Use circle(x, y, radius).
}
