function average(a: number, b: number, c: number): number {
  const total = a + b + c;
  return total / 3;
}
