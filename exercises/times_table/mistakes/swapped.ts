// The shape and the answers are right, but the two numbers in each entry have changed places.
// Along a row, is it the first number or the second that counts up?
function entry(a: number, b: number): string {
  // padStart adds a space in front until the answer is two characters wide.
  const answer = String(a * b).padStart(2);
  return `${a}x${b}=${answer}`;
}

function times_table(n: number) {
  for (let i = 1; i <= n; i++) {
    let line = "";
    for (let j = 1; j <= i; j++) {
      line += `${entry(i, j)}  `;
    }
    console.log(line);
  }
}
