function check_bunch_match(bunch: string[], symbol: string): boolean {
  for (const item of bunch) {
    if (item !== symbol) {
      return false;
    }
  }
  return true;
}
