import type { OwnExercise } from "../formats/own-exercise.ts";
import type { OwnTests } from "../formats/sent-exercise.ts";
import { testsIn } from "./scheme.ts";
import { PRIVATE_FILE, PUBLIC_FILE } from "./sent.ts";

/** In MDX these would start a component, an expression, maths, an import, a picture or a link within the course. */
function plainProse(line: string): string {
  return line
    .replace(/(`+).*?\1|\\[\s\S]|[<{$]|!(?=\[)|(?<=\])(\((?!https?:)|:)/g, (found) =>
      found.length > 1 ? found : `\\${found}`,
    )
    .replace(/^(?=import\b|export\b)./, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** Markdown, as MDX that means the same and runs nothing. */
function asMdx(markdown: string): string {
  let fence: string | undefined;
  const lines = markdown.split(/\r\n?|\n/).map((line) => {
    const [start = "", marks] = /^\s*(`{3,}(?!.*`)|~{3,})\w*/.exec(line) ?? [];
    if (fence) {
      if (marks?.startsWith(fence) && line.trim() === marks) fence = undefined;
      return line;
    }
    fence = marks;
    return marks ? start : plainProse(line);
  });
  return lines.join("\n");
}

function testFiles({ python, cases = [] }: OwnTests, file: string, folder: string): [string, string][] {
  const pairs = cases.flatMap(({ input, output }, i): [string, string][] => [
    [`${folder}/${i + 1}.in`, input],
    [`${folder}/${i + 1}.out`, output],
  ]);
  return python ? [[file, python], ...pairs] : pairs;
}

function filesOf({ sent, written, hidden }: OwnExercise): [string, string][] {
  const { title, names, hints, prompt } = sent;
  // JSON is YAML.
  const front = Object.entries({ title, names, hints })
    .filter(([, value]) => value.length > 0)
    .map(([field, value]) => `${field}: ${JSON.stringify(value)}\n`);
  const files: [string, string][] = [
    ["exercise.mdx", `---\n${front.join("")}---\n\n${asMdx(prompt)}\n`],
    ["starter.py", written.starter],
    ["solution.py", written.solution],
    ...testFiles(sent.tests, PUBLIC_FILE, "cases"),
    ...testFiles((hidden && testsIn(hidden.source)) ?? {}, PRIVATE_FILE, "cases/private"),
  ];
  return files.map(([name, text]) => [`exercises/${sent.id}/${name}`, text]);
}

/** The files of a course in Python that holds these exercises, by their paths. */
export function courseFolder(exercises: OwnExercise[], title: string): Record<string, string> {
  const settings = JSON.stringify({ id: "my-exercises", title, languages: ["python"] }, null, 2);
  return Object.fromEntries([["boardwork.json", `${settings}\n`], ...exercises.flatMap(filesOf)]);
}
