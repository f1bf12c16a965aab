function print_rectangle(rows: number, cols: number) {
  // Build each line, then print it.
}
