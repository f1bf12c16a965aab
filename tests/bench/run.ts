// `npm run bench [-- topic…]`. Each topic is a file in this folder, and prints Markdown.
import { readdirSync } from "node:fs";
import { cpus } from "node:os";

const topics = readdirSync(import.meta.dirname)
  .filter((name) => name.endsWith(".ts") && name !== "run.ts")
  .map((name) => name.slice(0, -3));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : topics;
const unknown = chosen.find((topic) => !topics.includes(topic));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${topics.join(", ")}.`);
  process.exit(2);
}

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.versions.node}`);
for (const topic of chosen) {
  console.log(`\n## ${topic}\n`);
  await (await import(`./${topic}.ts`)).default();
}
