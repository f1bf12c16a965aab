export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

/** Medians of each named figure that `round` gives. Ours and the baseline's share a round, so both meet the same noise. */
export async function medians(rounds: number, round: () => Promise<Record<string, number>>) {
  const all: Record<string, number>[] = [];
  for (let count = 0; count < Number(process.env.BENCH_ROUNDS ?? rounds); count++) all.push(await round());
  return (name: string) => median(all.map((each) => each[name] ?? Number.NaN));
}

export async function timed(action: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await action();
  return performance.now() - start;
}

const rounded = (value: number) => Math.round(value).toLocaleString("en");

export function printHead(): void {
  console.log("| measure | Boardwork | baseline | ratio | target |\n| --- | --- | --- | --- | --- |");
}

/** A row that holds when `ours` is at most `most` times the baseline. */
export function printRatio(name: string, ours: number, baseline: number, most: number, unit = "ms"): void {
  const ratio = ours / baseline;
  const verdict = `${most}: ${ratio <= most ? "met" : "MISSED"}`;
  console.log(
    `| ${name} | ${rounded(ours)} ${unit} | ${rounded(baseline)} ${unit} | ${ratio.toFixed(2)} | ${verdict} |`,
  );
}
