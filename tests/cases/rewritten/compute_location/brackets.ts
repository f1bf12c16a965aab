function compute_location(y: number, x: number) {
  let spot = x + y;
  spot *= 3;
  return spot;
}
