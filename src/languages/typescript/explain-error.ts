import { closest, distance } from "fastest-levenshtein";
import { type Message, say } from "../../text/message.ts";
import type { Explained, ProgramError } from "../program.ts";
import type { Miss } from "./scope.ts";
import { show } from "./show.ts";

/** The place where an error happened. */
interface ErrorContext {
  source: string;
  line: number;
  /** The line's own text. */
  text: string;
  names: string[];
  miss: Miss | undefined;
}

type Rule = (context: ErrorContext, ...found: string[]) => Message | Explained;

const FOREIGN_NAMES: Record<string, string> = {
  True: "true",
  False: "false",
  None: "null",
  print: "console.log",
  input: "prompt",
  self: "this",
  str: "String",
  int: "Number",
  max: "Math.max",
  min: "Math.min",
  abs: "Math.abs",
};
const SPANISH_NAMES: Record<string, string> = {
  imprimir: "console.log",
  imprime: "console.log",
  verdadero: "true",
  falso: "false",
};
const FOREIGN_METHODS: Record<string, string> = {
  append: "push",
  add: "push",
  upper: "toUpperCase",
  lower: "toLowerCase",
  strip: "trim",
  index: "indexOf",
  contains: "includes",
  copy: "slice",
};
const OUTSIDE = /^(document|window|alert|fetch|localStorage|XMLHttpRequest|WebSocket)$/;

const escaped = (text: string) => text.replace(/[^\w]/g, "\\$&");
const own = (table: Record<string, string>, key: string) =>
  Object.hasOwn(table, key) ? table[key] : undefined;

function nearest(name: string, options: string[]): string | undefined {
  const others = options.filter((option) => option !== name);
  const best = others.find((option) => option.toLowerCase() === name.toLowerCase()) ?? closest(name, others);
  return best && distance(name.toLowerCase(), best.toLowerCase()) <= Math.floor((name.length + 1) / 3)
    ? best
    : undefined;
}

/** An explanation with a fix that swaps one word on the line, where there is just one place that it could mean. */
function swap({ source, line, text }: ErrorContext, why: Message, wrong: string, right: string): Explained {
  const pattern = new RegExp(`(?<![\\w$])${escaped(wrong)}(?![\\w$])`, "g");
  if (text.match(pattern)?.length !== 1) return { why };
  const mended = source.split("\n").with(
    line - 1,
    text.replace(pattern, () => right),
  );
  return { why, repair: { label: say("fix.change-to", { code: right }), source: mended.join("\n") } };
}

const notDefined: Rule = (context, name = "") => {
  const { source, text } = context;
  const word = escaped(name);
  if (OUTSIDE.test(name)) return say("typescript.no-page", { name });
  const lines = source.split("\n");
  const declared = lines.findIndex((each) => new RegExp(`\\b(let|const|class)\\s+${word}\\b`).test(each)) + 1;
  // A learner's own `max` or `input` is not Python's.
  const foreign = !declared && own(FOREIGN_NAMES, name);
  if (foreign) return swap(context, say("typescript.python-name", { name, right: foreign }), name, foreign);
  if (name === "len") return say("typescript.len");
  if (name === "range") return say("typescript.range");
  if (new RegExp(`\\bnamespace\\s+${word}\\b`).test(source)) return say("typescript.namespace", { name });
  if (new RegExp(`this\\.${word}\\b`).test(source)) return say("typescript.needs-this", { name });
  const atTop = /^(export\s+)?(let|const|class)\b/.test(lines[declared - 1] ?? "");
  if (declared > context.line && atTop) return say("typescript.declared-later", { name, line: declared });
  if (declared) return say("typescript.out-of-scope", { name, line: declared });
  const bare = source.replace(/\/\/.*|"[^"\n]*"|'[^'\n]*'|\.\w+/g, "");
  const right =
    (!declared && own(SPANISH_NAMES, name.toLowerCase())) ||
    nearest(name, [
      // The learner's own come first, and so win a tie.
      ...(bare.match(/(?<=\b(?:let|const|var|function|class) )[\w$]+|(?<![\w$])[\w$]+(?=:)/g) ?? []),
      ...context.names,
      "console",
      "Math",
      ...(bare.match(/[a-z_$][\w$]*/gi) ?? []),
    ]);
  if (right) return swap(context, say("typescript.misspelt-name", { name, right }), name, right);
  if (new RegExp(`\\b${word}\\s*(=[^=]|of\\b)`).test(text)) return say("typescript.undeclared", { name });
  if (new RegExp(`\\b${word}\\s*\\(`).test(text)) return say("typescript.unknown-function", { name });
  return say("typescript.unknown-name", { name });
};

function missedItem({ list, container, key }: Miss): Message {
  if (!Array.isArray(container) && typeof container !== "string") {
    const all = Object.keys(Object(container));
    const keys = all.length <= 8 ? all.map((each) => `\`${show(each, 60)}\``).join(", ") : "";
    return say("typescript.no-key", { list, key: show(key, 60), keys });
  }
  if (typeof key !== "number" || !Number.isInteger(key)) {
    const fraction = typeof key === "number" && !Number.isNaN(key);
    return say("typescript.index-type", { list, key: show(key, 60), fraction });
  }
  const count = container.length;
  if (count === 0) return say("typescript.index-of-empty", { list, asked: key });
  if (key < 0) return say("typescript.negative-index", { list, asked: key });
  if (key < count) return say("typescript.hole", { list, asked: key });
  const holds =
    typeof container === "string" ? "characters" : container.every(Array.isArray) ? "rows" : "items";
  return say("typescript.index-too-big", { list, holds, count, asked: key });
}

/** For code that calls a built-in method which can give no value, where no `return` of the learner's is missing. */
function methodGaveNothing(code: string, source: string): Message | undefined {
  const method = /\.(find|findLast|pop|shift|at|get|match|forEach|log)\(/.exec(code)?.[1];
  if (!method || new RegExp(`^\\s*${method}\\(.*\\{`, "m").test(source)) return undefined;
  return say("typescript.method-gave-nothing", { method, always: /^(forEach|log)$/.test(method) });
}

const lookedIntoNothing: Rule = ({ miss, text, source }, property = "") => {
  if (miss) return missedItem(miss);
  const before = /^\d+$/.test(property) ? "\\[" : `\\.${escaped(property)}\\b`;
  const owners = [...text.matchAll(new RegExp(`([\\w$.]+(?:\\([^()]*\\))?)${before}`, "g"))];
  const code = owners.length === 1 && owners[0]?.[1];
  return (
    methodGaveNothing(code || text, source) ??
    (code ? say("typescript.no-value", { code }) : say("typescript.no-value-on-line"))
  );
};

const notAFunction: Rule = (context, callee = "") => {
  const method = callee.match(/\.([\w$]+)$/)?.[1];
  if (!method) return say("typescript.not-callable", { code: callee });
  if (method === "length") return say("typescript.length-called");
  const members = [Array.prototype, String.prototype, Math, { log: 0 }].flatMap((each) =>
    Object.getOwnPropertyNames(each),
  );
  const code = callee.slice(0, -method.length - 1);
  if (members.includes(method)) return say("typescript.wrong-owner", { code, method });
  const right =
    own(FOREIGN_METHODS, method) ??
    nearest(method, [...members, ...(context.source.match(/(?<![\w$])[\w$]+(?=\(.*\{)/g) ?? [])]);
  if (!right) return say("typescript.no-method", { code, method });
  return swap(context, say("typescript.misspelt-method", { code, method, right }), method, right);
};

const usedTooSoon: Rule = ({ text }, name = "") => {
  const word = escaped(name);
  return new RegExp(`\\b(let|const)\\s+${word}\\b[^=]*=\\s*${word}\\s*\\(`).test(text)
    ? say("typescript.hidden-function", { name })
    : say("typescript.used-too-soon", { name });
};

const constant: Rule = ({ text }) => {
  const name = text.match(/(?<![\w$])([\w$]+)\s*(?:\+\+|--|[-+*/]?=(?!=))(?!.*[\w$]\s*(?:\+\+|--))/)?.[1];
  return name ? say("typescript.constant", { name }) : say("typescript.unnamed-constant");
};

/** By message. Where browsers word one differently, each wording is listed. */
const RULES: [RegExp, Rule][] = [
  [/^(\S+) is not defined|^Can't find variable: (\S+)|^assignment to undeclared variable (\S+)/, notDefined],
  [/^Cannot access '(.+)' before|lexical declaration '(.+)' before/, usedTooSoon],
  [/^Must call super|must call super/, () => say("typescript.needs-super")],
  [/^Assignment to constant|invalid assignment to const|assign to readonly/, constant],
  [
    /properties of (?:undefined|null) \(\w+ '(.*)'\)|^can't access property "?(.*?)"?,|is not an object \(eval/,
    lookedIntoNothing,
  ],
  [/^(.+?) is not a function/, notAFunction],
  [
    /^(?:undefined|.*Symbol\.iterator.*undefined) is not iterable/,
    ({ text, source }) => methodGaveNothing(text, source) ?? say("typescript.undefined-list"),
  ],
  [
    /^(.+?) is not iterable/,
    ({ text }, code = "") => say("typescript.not-iterable", { code, looping: /\bfor\s*\(/.test(text) }),
  ],
  [/^Cannot destructure/, () => say("typescript.destructure")],
  [
    /^Class constructor (\S+) cannot|^class constructors must/,
    (_, name = "") => say("typescript.needs-new", { name }),
  ],
  [/^(.+) is not a constructor/, (_, code = "") => say("typescript.not-a-class", { code })],
  [
    /read only property '\d+' of string|create property '.*' on string|assign to property .* on "|^\d+ is read-only/,
    () => say("typescript.unchangeable-string"),
  ],
  [
    /create property '.*' on (?:number|boolean)|assign to property .* not an object/,
    () => say("typescript.no-items"),
  ],
  [
    /is not extensible|read only property|is read-only/,
    ({ source }) => (/Object\.(freeze|seal|prevent)/.test(source) ? {} : say("typescript.built-in")),
  ],
  [/^Invalid array length/i, () => say("typescript.array-length")],
  [/^Invalid count value|repeat count must/, () => say("typescript.repeat")],
  [/reduce of empty array/i, () => say("typescript.reduce-empty")],
  [/^Cannot use 'in' operator|right-hand side of 'in'/, () => say("typescript.in-operator")],
  [/^(?!Converting circular|JSON\.stringify).*JSON/, () => say("typescript.bad-json")],
];

/** Why a program raised an error; nothing where we are not sure. */
export function explainError(
  { name, message, line = 1 }: ProgramError,
  source: string,
  names: string[],
  miss?: Miss,
): Explained {
  // An error that the learner threw on purpose needs no explaining.
  const text = source.split("\n")[line - 1] ?? "";
  if (!/^(Type|Range|Reference|Syntax)Error$/.test(name) || /\bthrow\b/.test(text)) return {};
  for (const [pattern, rule] of RULES) {
    const found = pattern.exec(message);
    const finding =
      found &&
      rule({ source, line, text, names, miss }, ...found.slice(1).filter((group) => group !== undefined));
    if (finding) return "id" in finding ? { why: finding } : finding;
  }
  return {};
}
