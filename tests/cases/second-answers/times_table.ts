const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
const row = (b: number) => upTo(b).map((a) => `${a}x${b}=${String(a * b).padStart(2)}`);
const timesTable = (n: number) => console.log(upTo(n).map((b) => row(b).join("  ")).join("\n"));
