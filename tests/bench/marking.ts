import { availableParallelism } from "node:os";
import { grade } from "./rig/grade.ts";
import { printHead, printRatio, timed } from "./rig/measure.ts";
import { startNode } from "./rig/process.ts";

const EXERCISE = "compute_location";
/** Stock processes all cost alike, so this many are timed and stand for the rest. */
const STOCK_SAMPLE = 20;

/** No two are alike, and every third is wrong. */
const submission = (n: number) =>
  `def ${EXERCISE}(row, col):\n    spot_${n} = row * ${n % 3 ? 3 : 2} + col\n    return spot_${n}\n`;

function mark(count: number, slow: boolean): Promise<{ time: number; peak: number }> {
  const students = Array.from({ length: count }, (_, n) => ({ [`${EXERCISE}.py`]: submission(n) }));
  return grade(students, count - Math.ceil(count / 3), slow);
}

/** The time for one submission, with a stock process for each and all cores busy. */
async function stockEach(slow: boolean): Promise<number> {
  const script = `const pyodide = await (await import("pyodide")).loadPyodide();
    pyodide.runPython(process.argv[1] + "\\n[${EXERCISE}(r, c) for r in range(3) for c in range(3)]");`;
  let next = 0;
  const worker = async () => {
    while (next++ < STOCK_SAMPLE) {
      const { status } = await startNode(["--input-type=module", "-e", script, submission(next)], slow).ended;
      if (status !== 0) throw new Error("Stock Pyodide failed");
    }
  };
  return (
    (await timed(() => Promise.all(Array.from({ length: availableParallelism() }, worker)))) / STOCK_SAMPLE
  );
}

/** `boardwork grade` on distinct Python submissions, beside a stock Pyodide process for each. */
export default async function (slow: boolean, { sample }: { sample?: string }): Promise<void> {
  await mark(2, false);
  // Slowed, a thousand would take half an hour.
  const many = Number(sample ?? (slow ? 100 : 1000));
  const few = Math.ceil(many / (slow ? 5 : 10));
  const [stock, small, large] = [await stockEach(slow), await mark(few, slow), await mark(many, slow)];
  printHead();
  printRatio(
    `Marking ${many} submissions`,
    large.time / 1000,
    (stock * many) / 1000,
    slow ? 0.25 : 0.08,
    "s",
  );
  printRatio(`Time for each, at ${many} against ${few}`, large.time / many, small.time / few, 1.1);
  printRatio(`Peak memory, at ${many} against ${few}`, large.peak, small.peak, 1.25, "MB");
}
