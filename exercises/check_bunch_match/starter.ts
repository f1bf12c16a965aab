function check_bunch_match(bunch: string[], symbol: string): boolean {
  // Is every item of bunch the symbol?
  return false; // Replace this line.
}
