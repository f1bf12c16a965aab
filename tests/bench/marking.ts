import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { promisify } from "node:util";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { printHead, printRatio, timed } from "./rig/measure.ts";

const EXERCISE = "compute_location";
const SIZES = [100, Number(process.env.BENCH_SUBMISSIONS ?? 1000)];
/** Stock processes all cost alike, so this many are timed and stand for the rest. */
const STOCK_SAMPLE = 20;

/** No two are alike, and every third is wrong. */
const submission = (n: number) =>
  `def ${EXERCISE}(row, col):\n    spot_${n} = row * ${n % 3 ? 3 : 2} + col\n    return spot_${n}\n`;

/** Resident memory of a process and its children, in MB. Linux only. */
function megabytes(pid: number): number {
  try {
    const own = Number(/^VmRSS:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean);
    return children.reduce((sum, child) => sum + megabytes(Number(child)), own);
  } catch {
    return 0; // It has just ended.
  }
}

async function mark(count: number): Promise<{ time: number; peak: number }> {
  const folder = mkdtempSync(join(tmpdir(), "boardwork-bench-"));
  for (let n = 0; n < count; n++) {
    mkdirSync(join(folder, `Student ${n}`));
    writeFileSync(join(folder, `Student ${n}`, `${EXERCISE}.py`), submission(n));
  }
  let peak = 0;
  const time = await timed(async () => {
    const args = ["src/cli/launcher/boardwork.cjs", "grade", folder, "--exercises", EXERCISE, "--json"];
    const child = spawn(process.execPath, args, { cwd: BUILT_IN_ROOT, stdio: ["ignore", "pipe", "ignore"] });
    const watch = setInterval(() => {
      peak = Math.max(peak, megabytes(child.pid ?? 0));
    }, 200);
    const [output] = await Promise.all([text(child.stdout), once(child, "exit")]);
    clearInterval(watch);
    const passes = JSON.parse(output).students.filter(({ score }: { score: number }) => score === 1).length;
    if (passes !== count - Math.ceil(count / 3))
      throw new Error(`${passes} of ${count} passed, which is not right`);
  });
  rmSync(folder, { recursive: true });
  return { time, peak };
}

/** The time for one submission, with a stock process for each and all cores busy. */
async function stockEach(): Promise<number> {
  const script = `const pyodide = await (await import("pyodide")).loadPyodide();
    pyodide.runPython(process.argv[1] + "\\n[${EXERCISE}(r, c) for r in range(3) for c in range(3)]");`;
  let next = 0;
  const lane = async () => {
    while (next++ < STOCK_SAMPLE) {
      await promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, submission(next)], {
        cwd: BUILT_IN_ROOT,
      });
    }
  };
  return (
    (await timed(() => Promise.all(Array.from({ length: availableParallelism() }, lane)))) / STOCK_SAMPLE
  );
}

/** `boardwork grade` on distinct Python submissions, beside a stock Pyodide process for each. */
export default async function (): Promise<void> {
  await mark(2);
  const [few = 0, many = 0] = SIZES;
  const [stock, small, large] = [await stockEach(), await mark(few), await mark(many)];
  printHead();
  printRatio(`Marking ${many} submissions`, large.time / 1000, (stock * many) / 1000, 0.25, "s");
  printRatio(`Time for each, at ${many} against ${few}`, large.time / many, small.time / few, 1.1);
  printRatio(`Peak memory, at ${many} against ${few}`, large.peak, small.peak, 1.25, "MB");
}
