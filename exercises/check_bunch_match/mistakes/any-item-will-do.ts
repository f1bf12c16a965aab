// Your function says yes when the symbol is somewhere in the bunch. The question is whether it is everywhere.
// Try looking for an item that is different.
function check_bunch_match(bunch: string[], symbol: string): boolean {
  for (const item of bunch) {
    if (item === symbol) {
      return true;
    }
  }
  return false;
}
