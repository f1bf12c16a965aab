function entry(a: number, b: number): string {
  // padStart adds a space in front until the answer is two characters wide.
  const answer = String(a * b).padStart(2);
  return `${a}x${b}=${answer}`;
}

function times_table(n: number) {
  // Print rows 1 to n of the triangle.
}
