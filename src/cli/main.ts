import { parse } from "node:path";
import { parseArgs } from "node:util";
import { entriesOf, VERSION } from "../course/folders.ts";
import { didYouMean } from "../course/problem.ts";
import { type Command, UsageError } from "./command.ts";
import { commandHelp, generalHelp } from "./help.ts";
import { print, printError, showStatus } from "./terminal.ts";

const NAMES = entriesOf(`${import.meta.dirname}/commands`).map((file) => parse(file).name);

async function commandNamed(name: string): Promise<Command> {
  if (NAMES.includes(name)) return (await import(`./commands/${name}.ts`)).default;
  throw new UsageError(`There is no command "${name}".${didYouMean(name, NAMES)} See boardwork --help.`);
}

/** Node's own messages for wrong options speak to programmers, so its tokens are checked here. */
function readArguments(name: string, { options = {} }: Command, args: string[]) {
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const seen = new Set<string>();
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const refuse = (message: string) => new UsageError(`${message} See boardwork ${name} --help.`);
    const { rawName, value, inlineValue } = token;
    if (!Object.hasOwn(options, token.name)) {
      const known = Object.keys(options).map((option) => `--${option}`);
      throw refuse(`${name} has no option ${rawName}.${didYouMean(rawName, known)}`);
    }
    if (options[token.name]?.type === "boolean") {
      if (value !== undefined) throw refuse(`${rawName} takes no value.`);
    } else if (!value || (!inlineValue && value.startsWith("--"))) throw refuse(`${rawName} needs a value.`);
    else if (seen.has(token.name)) throw refuse(`${rawName} is given twice.`);
    seen.add(token.name);
  }
  return { options: values as Parameters<Command["run"]>[0]["options"], args: positionals };
}

async function dispatch(argv: string[]): Promise<number> {
  if (argv[0] === "--version" || argv[0] === "-v") {
    print(VERSION);
    return 0;
  }
  const isHelp = (word: string, i: number) =>
    word === "--help" || word === "-h" || (i === 0 && word === "help");
  const [name, ...args] = argv.filter((word, i) => !isHelp(word, i));
  const wantsHelp = argv.some(isHelp);
  if (name === undefined) {
    const commands = await Promise.all(
      NAMES.map(async (each): Promise<[string, Command]> => [each, await commandNamed(each)]),
    );
    (wantsHelp ? print : printError)(generalHelp(commands));
    return wantsHelp ? 0 : 2;
  }
  const command = await commandNamed(name);
  if (!wantsHelp) return command.run(readArguments(name, command, args));
  print(commandHelp(command));
  return 0;
}

const SYSTEM_FAULTS: Record<string, string> = {
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  ENOENT: "there is no such file or folder",
  ENOTDIR: "a part of that path is a file, not a folder",
  EISDIR: "it is a folder, not a file",
  EEXIST: "something of that name is in the way",
};

function explain(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (process.env.BOARDWORK_DEBUG) return error.stack ?? error.message;
  const { code = "", path } = error as NodeJS.ErrnoException;
  if (path && SYSTEM_FAULTS[code]) return `Cannot use ${path}: ${SYSTEM_FAULTS[code]}.`;
  return error.message.replace(/\n\s+at .*/g, "");
}

function fail(error: unknown): 2 {
  showStatus("");
  printError(explain(error));
  return 2;
}

/** Runs a command line, and ends the process with its status. */
export async function main(argv: string[]): Promise<never> {
  // A reader such as `head` may leave early; the status must still be true.
  process.stdout.on(
    "error",
    (error: NodeJS.ErrnoException) => error.code === "EPIPE" || process.exit(fail(error)),
  );
  process.on("uncaughtException", (error) => process.exit(fail(error)));
  const status = await dispatch(argv).catch(fail);
  for (const stream of [process.stdout, process.stderr])
    await new Promise((flushed) => stream.write("", flushed));
  process.exit(status);
}
