function computeLocation(r: number, c: number) {
  let place = 1;
  for (let i = 0; i < r; i++) place += 3;
  return place + c;
}
