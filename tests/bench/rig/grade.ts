import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { timed } from "./measure.ts";
import { startNode } from "./process.ts";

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

/** Times `boardwork grade` on a class, in which each student is some programs by file name. `right` of them must get full marks. */
export async function grade(
  students: Record<string, string>[],
  right: number,
  slow: boolean,
): Promise<{ time: number; peak: number }> {
  const folder = mkdtempSync(join(tmpdir(), "boardwork-bench-"));
  for (const [n, files] of students.entries()) {
    mkdirSync(join(folder, `Student ${n}`));
    for (const [name, source] of Object.entries(files))
      writeFileSync(join(folder, `Student ${n}`, name), source);
  }
  const exercises = Object.keys(students[0] ?? {}).map((file) => parse(file).name);
  let peak = 0;
  const time = await timed(async () => {
    const args = [
      "src/cli/launcher/boardwork.cjs",
      "grade",
      folder,
      "--exercises",
      exercises.join(),
      "--json",
    ];
    const child = startNode(args, slow);
    const watch = setInterval(() => {
      peak = Math.max(peak, megabytes(child.pid));
    }, 200);
    const { output } = await child.ended;
    clearInterval(watch);
    const marked: { exercises: Record<string, { status: string }> }[] = JSON.parse(output).students;
    const passes = marked.filter((each) =>
      exercises.every((id) => each.exercises[id]?.status === "passed"),
    ).length;
    if (passes !== right) throw new Error(`${passes} of ${students.length} passed, and ${right} should have`);
  });
  rmSync(folder, { recursive: true });
  return { time, peak };
}
