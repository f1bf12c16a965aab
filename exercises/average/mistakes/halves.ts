// You share the total between two. How many numbers are there this time?
function average(a: number, b: number, c: number): number {
  return (a + b + c) / 2;
}
