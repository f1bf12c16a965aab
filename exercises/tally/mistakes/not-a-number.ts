// `NaN` means "not a number". You get it by adding 1 to `undefined`, which is what a missing key gives.
// What should happen the first time you meet a string?
function tally(cells: string[]) {
  const counts: Record<string, number> = {};
  for (const cell of cells) {
    counts[cell] += 1;
  }
  return counts;
}
