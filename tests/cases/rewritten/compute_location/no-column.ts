function computeLocation(y: number, x: number) {
  let spot = x;
  spot = y + y + y;
  return spot;
}
