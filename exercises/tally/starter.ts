function tally(cells: string[]) {
  const counts: Record<string, number> = {};
  // Count each cell, then return counts.
}
