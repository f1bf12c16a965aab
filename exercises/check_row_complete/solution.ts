function check_row_complete(row: string[]): boolean {
  return !row.includes("");
}
