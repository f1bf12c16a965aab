function average(a: number, b: number, c: number) {
  // Return the average of the three numbers.
}
