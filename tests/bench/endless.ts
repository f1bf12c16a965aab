import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN_ROOT } from "../../src/course/folders.ts";
import { grade } from "./rig/grade.ts";
import { printHead, printRatio } from "./rig/measure.ts";

const HEADLINE = ["compute_location", "get_ttt_winner", "check_and_clear", "value"];
/** One that does nothing, one that forgets to count, and one that counts the wrong way. */
const LOOPS = [
  "while True:\n        pass",
  "i = total = 0\n    while i < 3:\n        total += i",
  "i = 0\n    while i < 3:\n        i -= 1",
];

/** The model solutions, made distinct, with `loop` at the start of each function that is tested. */
function student(n: number, loop?: string): Record<string, string> {
  const files = HEADLINE.map((id) => {
    const model = readFileSync(join(BUILT_IN_ROOT, "exercises", id, "solution.py"), "utf8");
    const source = loop ? model.replace(new RegExp(`^def ${id}\\(.*\n`, "m"), `$&    ${loop}\n`) : model;
    return [`${id}.py`, `${source}\nstudent = ${n}\n`];
  });
  return Object.fromEntries(files);
}

/**
 * `boardwork grade` on a class in which every third student loops without end in four exercises, beside one where none does.
 * `--only unproved` gives them all the last loop, which only the clock can end.
 */
export default async function (
  slow: boolean,
  { sample = "30", only }: { sample?: string; only?: string },
): Promise<void> {
  const loops = only === "unproved" ? LOOPS.slice(-1) : LOOPS;
  const numbers = Array.from({ length: Number(sample) }, (_, n) => n);
  const looping = Math.ceil(numbers.length / 3);
  await grade([student(0)], 1, false);
  const clean = await grade(
    numbers.map((n) => student(n)),
    numbers.length,
    slow,
  );
  const mixed = await grade(
    numbers.map((n) => student(n, n % 3 ? undefined : loops[(n / 3) % loops.length])),
    numbers.length - looping,
    slow,
  );
  printHead();
  printRatio(
    `Marking ${numbers.length} students, of whom ${looping} loop without end`,
    mixed.time / 1000,
    clean.time / 1000,
    3,
    "s",
  );
}
