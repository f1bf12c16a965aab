import ts from "typescript";
import { camelTwin } from "../../../../languages/language.ts";
import type { Helper, Place } from "../../../../languages/program.ts";
import type { Message } from "../../../../text/message.ts";
import type { AssistantQuery, OpenCall } from "../assistant.ts";
import type { Completion, NameDescription } from "../syntax.ts";
import { GLOBALS, HELP_TAG } from "./globals.ts";

const MAIN_LIBRARY = "lib.es2024.d.ts";
const CODE = "/code.ts";

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2024,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Legacy,
  lib: [MAIN_LIBRARY],
  types: [],
};

/** The compiler ends some messages with advice on settings, which a learner has none of. */
const ADVICE_FOR_PROJECTS = /\s*(Do you need to (change|install)|Try changing the 'lib').*/s;

/** A beginner may leave types out. Turning `noImplicitAny` off instead would make `[]` a list of `never`. */
const isImplicitAny = (code: number) => code >= 7000 && code < 7100;

const KINDS: Record<string, Completion["kind"]> = {
  function: "function",
  "local function": "function",
  method: "method",
  class: "class",
  property: "property",
  keyword: "keyword",
};

export interface TypeProblem extends Place {
  message: string;
  /** The code cannot be parsed, so it cannot run either. */
  syntax: boolean;
}

/** For one of the sandbox's own functions, a message takes the place of `words`. */
export type Unworded<Help extends NameDescription> = Help & { message?: Message };

function helpIn(tags: ts.JSDocTagInfo[] | undefined): Message | undefined {
  const tag = tags?.find(({ name }) => name === HELP_TAG);
  return tag && { id: ts.displayPartsToString(tag.text) };
}

const withoutExports = (source: string) => source.replace(/^export\s+(\{[^}]*\};?|default\s)?/gm, "");

/** A helper is a module, so that only its declared names show. */
function helperFiles({ source, names }: Helper, index: number): [string, string][] {
  const from = `import("./helper-${index}")`;
  const declarations = names.flatMap((name) => {
    const isClass = new RegExp(`^(export )?class ${name}\\b`, "m").test(source);
    return [
      ...[...new Set([name, camelTwin(name)])].map(
        (spelling) => `declare var ${spelling}: typeof ${from}.${name};`,
      ),
      isClass ? `type ${name} = ${from}.${name};` : "",
    ];
  });
  return [
    [`/helper-${index}.ts`, `${withoutExports(source)}\nexport { ${names.join(", ")} };`],
    [`/helper-${index}-names.d.ts`, declarations.join("\n")],
  ];
}

/**
 * The code is a module, so it may redeclare any name. Earlier cells are scripts, so their names are global;
 * where two declare one name the first file wins, which is why the latest cell comes first.
 */
function filesOf({ source, scope }: Omit<AssistantQuery, "offset">): Map<string, string> {
  const earlier = (scope.earlier ?? []).map((cell, i): [string, string] => [
    `/cell-${i}.ts`,
    withoutExports(cell),
  ]);
  return new Map([
    ...earlier.reverse(),
    ...(scope.helpers ?? []).flatMap(helperFiles),
    ["/globals.d.ts", GLOBALS],
    [CODE, source],
  ]);
}

/** Answers for one editor at a time, which sees its own scope and nothing of the other editors. */
export function createTypeService(libraries: Record<string, string>) {
  let files = new Map<string, string>();
  let messages: Record<string, string> | undefined;
  const read = (name: string) => files.get(name) ?? libraries[name.slice(1)];
  const host: ts.LanguageServiceHost = {
    getCompilationSettings: () => OPTIONS,
    getScriptFileNames: () => [...files.keys()],
    getScriptVersion: (name) => files.get(name) ?? "",
    getScriptSnapshot(name) {
      const text = read(name);
      return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
    },
    getCurrentDirectory: () => "/",
    getDefaultLibFileName: () => `/${MAIN_LIBRARY}`,
    readFile: read,
    getLocalizedDiagnosticMessages: () => messages,
    fileExists: (name) => read(name) !== undefined,
  };
  let service = ts.createLanguageService(host);
  const words = ts.displayPartsToString;

  // The line that makes the code a module goes first: at the end, it would join an unfinished statement.
  const HEAD = "export {};\n";
  function open(question: Omit<AssistantQuery, "offset"> & { offset?: number }): number {
    files = filesOf({ ...question, source: HEAD + question.source });
    return HEAD.length + (question.offset ?? 0);
  }

  return {
    /** Takes the compiler's messages in another locale. It reads them as it starts. */
    translate(words: Record<string, string>): void {
      messages = words;
      service = ts.createLanguageService(host);
    },
    problems(question: Omit<AssistantQuery, "offset">): TypeProblem[] {
      open(question);
      const broken = service.getSyntacticDiagnostics(CODE);
      const found: ts.Diagnostic[] = broken.length
        ? broken.slice(0, 1)
        : service.getSemanticDiagnostics(CODE).filter(({ code }) => !isImplicitAny(code));
      return found.flatMap(({ file, start = 0, length = 0, messageText }) => {
        if (!file) return [];
        const from = file.getLineAndCharacterOfPosition(start);
        const to = file.getLineAndCharacterOfPosition(Math.min(start + length, file.text.length));
        return {
          line: from.line,
          column: from.character + 1,
          endLine: to.line,
          endColumn: to.character + 1,
          message: ts.flattenDiagnosticMessageText(messageText, "\n").replace(ADVICE_FOR_PROJECTS, ""),
          syntax: broken.length > 0,
        };
      });
    },

    complete(question: AssistantQuery): Completion[] {
      const entries = service.getCompletionsAtPosition(CODE, open(question), {})?.entries ?? [];
      return entries
        .filter(
          ({ name, kindModifiers }) =>
            /^[\p{L}_$][\p{L}\d_$]*$/u.test(name) && !kindModifiers?.includes("deprecated"),
        )
        .map(({ name, kind, sortText }) => ({ name, kind: KINDS[kind] ?? "variable", rank: sortText }));
    },

    describe(question: AssistantQuery, name?: string): Unworded<NameDescription> | undefined {
      const offset = open(question);
      const found = name
        ? service.getCompletionEntryDetails(CODE, offset, name, undefined, undefined, undefined, undefined)
        : service.getQuickInfoAtPosition(CODE, offset);
      return (
        found && {
          signature: words(found.displayParts),
          words: words(found.documentation),
          message: helpIn(found.tags),
        }
      );
    },

    signature(question: AssistantQuery): Unworded<OpenCall> | undefined {
      const help = service.getSignatureHelpItems(CODE, open(question), undefined);
      const item = help?.items[help.selectedItemIndex];
      if (!help || !item) return undefined;
      const parameters = item.parameters.map((parameter) => words(parameter.displayParts));
      return {
        signature: words(item.prefixDisplayParts) + parameters.join(", ") + words(item.suffixDisplayParts),
        words: words(item.documentation),
        message: helpIn(item.tags),
        parameters,
        active: help.argumentIndex,
      };
    },
  };
}

export type TypeService = ReturnType<typeof createTypeService>;
