// What a suite says to a learner, read from its source: tests' names, and the words that go with a failure.
import { parseSync } from "oxc-parser";
import { type CourseMessage, hasWords } from "./message.ts";
import { type Script, type SyntaxNode, valuesIn } from "./suite-values.ts";

export const TEST_NAME = "test's name";
const NOTE = "said when a test fails";
/** The methods of `assert` that take one value before their message. The others take two. */
const OF_ONE = /^(ok|exists|notExists|is(?!Above|Below|AtLeast|AtMost)[A-Z]\w*)$/;

/** `it.each(rows)` gives `it.each`. */
function dotted(node: SyntaxNode): string {
  if (node.type === "MemberExpression") return `${dotted(node.object)}.${node.property.name}`;
  return node.type === "Identifier"
    ? node.name
    : node.callee || node.tag
      ? dotted(node.callee ?? node.tag)
      : "";
}

function noteOf({ type, callee, arguments: given }: SyntaxNode): SyntaxNode | undefined {
  if (type === "NewExpression") return callee.name === "Error" ? given[0] : undefined;
  if (callee.type === "MemberExpression" && callee.object.type !== "Identifier") return undefined;
  const name = dotted(callee);
  if (/^(assert\.fail|expect\.(fail|unreachable))$/.test(name)) return given[0];
  if (/^(assert|expect(\.soft|\.assert)?)$/.test(name)) return given[1];
  return name.startsWith("assert.") ? given[OF_ONE.test(name.slice("assert.".length)) ? 1 : 2] : undefined;
}

/** A title for a table's rows, with `{1}` for `%s` and `{name}` for `$name`. */
function withArguments(title: string): string {
  let count = 0;
  return title.replace(/%[sdifjoOp#$%]|\$([\w.]*\w)/g, (sign, path?: string) =>
    sign === "%%" ? "%" : `{${path?.replaceAll(".", "_") ?? ++count}}`,
  );
}

function partsOf(node: SyntaxNode): (string | SyntaxNode)[] {
  if (node.type === "Literal" && typeof node.value === "string") return [node.value];
  if (node.type === "BinaryExpression" && node.operator === "+")
    return [node.left, node.right].flatMap(partsOf);
  if (node.type !== "TemplateLiteral") return [node];
  return node.quasis.flatMap((each: SyntaxNode, i: number) =>
    [each.value.cooked, node.expressions[i] ?? []].flat(),
  );
}

/** `files` is a suite and what it imports, as texts by path. */
export function suiteMessages(files: Map<string, string>): CourseMessage[] {
  const scripts: Script[] = [...files]
    .filter(([file]) => /\.[jt]s$/.test(file))
    .map(([file, source]) => ({ file, program: parseSync(file, source).program }));
  const { calls, fileOf, valuesOf } = valuesIn(scripts);
  const messages: CourseMessage[] = [];
  const seen = new Set<SyntaxNode>();

  function add(said: SyntaxNode, role: string, inTable = false): void {
    for (const value of valuesOf(said).filter((each) => !seen.has(each))) {
      seen.add(value);
      const inner: SyntaxNode[] = [];
      let [text, count] = ["", 0];
      for (const part of partsOf(value)) {
        const isCode = text.split("`").length % 2 === 0;
        if (typeof part !== "string" && !isCode && part !== value) inner.push(part);
        text += typeof part === "string" ? part : `{${/^\w+$/.test(part.name ?? "") ? part.name : ++count}}`;
      }
      text = (inTable ? withArguments(text) : text).trim();
      if (hasWords(text.replace(/\{\w+\}|\w+_\w+/g, "")))
        messages.push({ text, format: "phrase", file: fileOf(value), role });
      for (const part of inner) add(part, `goes into: ${text}`);
    }
  }

  for (const call of calls) {
    const name = dotted(call.callee);
    if (/^(x?it|x?test|describe|suite)\b/.test(name) && call.arguments.length > 1) {
      const inTable = /\.(each|for)\b/.test(name);
      add(call.arguments[0], TEST_NAME, inTable);
      const [rows] = inTable ? (call.callee.arguments ?? []) : [];
      const title = partsOf(call.arguments[0])
        .filter((part) => typeof part === "string")
        .join("");
      const holes = [...title.replaceAll("%%", "").matchAll(/%[sdifjoOp]|\$\w+/g)].map(([sign]) => sign);
      const columns = holes.filter((sign) => sign.startsWith("%"));
      const keys = [
        ...columns.flatMap((sign, i) => (sign === "%s" ? i : [])),
        ...holes.flatMap((sign) => (sign.startsWith("$") ? sign.slice(1) : [])),
      ];
      const cells = rows ? [...keys.map((key) => ["*", key]), ...(keys.includes(0) ? [["*"]] : [])] : [];
      for (const cell of cells.flatMap((path) => valuesOf(rows, path)))
        add(cell, `goes into: ${withArguments(title)}`);
    }
    const note = noteOf(call);
    if (note) add(note, NOTE);
  }
  return messages;
}
