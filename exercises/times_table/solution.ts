function entry(a: number, b: number): string {
  // padStart adds a space in front until the answer is two characters wide.
  const answer = String(a * b).padStart(2);
  return `${a}x${b}=${answer}`;
}

function times_table(n: number) {
  for (let i = 1; i <= n; i++) {
    let line = "";
    for (let j = 1; j <= i; j++) {
      line += `${entry(j, i)}  `;
    }
    console.log(line);
  }
}
