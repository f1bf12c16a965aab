// `npm run bench [-- topic…] [--slow]`. Each topic is a file in this folder, and prints Markdown.
import { cpus } from "node:os";
import { parseArgs } from "node:util";

const AS_ON_A_SCHOOL_LAPTOP = ["waits", "weight", "memory", "marking"];
const ALL = [
  ...AS_ON_A_SCHOOL_LAPTOP,
  "endless",
  "class",
  "notebook",
  "gradebook",
  "live",
  "ladder",
  "rebuilds",
  "tutor",
  "refactory",
];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    slow: { type: "boolean", default: false },
    // For `tutor`; the first also for `refactory`, and as the larger size of `marking`, `endless`, `notebook` and `gradebook`.
    sample: { type: "string" },
    skip: { type: "string" },
    training: { type: "boolean" },
    // For `waits`, `endless`, `notebook`, `gradebook` and `tutor`.
    only: { type: "string" },
    write: { type: "string" },
  },
});
const topics = values.slow ? AS_ON_A_SCHOOL_LAPTOP : ALL;
const unknown = positionals.find((topic) => !topics.includes(topic));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${topics.join(", ")}.`);
  process.exit(2);
}

const slowed = values.slow ? ", slowed four times, on a 10 Mbit/s link" : "";
console.log(`${cpus().length} cores of ${cpus()[0]?.model}${slowed}; Node ${process.versions.node}`);
for (const topic of positionals.length > 0 ? positionals : topics) {
  console.log(`\n## ${topic}\n`);
  await (await import(`./${topic}.ts`)).default(values.slow, values);
}
