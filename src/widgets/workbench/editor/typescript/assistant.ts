import { word } from "../../../../text/word.ts";
import { loadData } from "../../../page/data.ts";
import { page } from "../../../page/site.ts";
import type { Assistant, AssistantQuery } from "../assistant.ts";
import { BUILTIN_HELP } from "../builtin-help.ts";
import { loadBundle, workerFrom } from "../bundles.ts";
import type { NameDescription } from "../syntax.ts";
import type { TypeService, Unworded } from "./service.ts";

const waiting = new Map<number, { resolve(answer: never): void; reject(error: Error): void }>();
let worker: Promise<Worker> | undefined;
let lastId = 0;

async function start(): Promise<Worker> {
  const started = workerFrom((await loadBundle("typescript")).worker);
  started.onmessage = ({ data }: MessageEvent<{ id: number; answer: never; error?: string }>) => {
    if (data.error) waiting.get(data.id)?.reject(new Error(data.error));
    else waiting.get(data.id)?.resolve(data.answer);
    waiting.delete(data.id);
  };
  // Without them it is in English, and works as well.
  const words = page().assets["data/compiler-words"] && (await loadData("compiler-words").catch(() => {}));
  if (words) started.postMessage({ id: 0, method: "translate", args: [words] });
  return started;
}

async function ask<M extends keyof TypeService>(
  method: M,
  ...args: Parameters<TypeService[M]>
): Promise<ReturnType<TypeService[M]>> {
  worker ??= start().catch((error) => {
    worker = undefined;
    throw error;
  });
  const port = await worker;
  return new Promise((resolve, reject) => {
    waiting.set(++lastId, { resolve, reject });
    port.postMessage({ id: lastId, method, args });
  });
}

function worded<Help extends NameDescription>(help: Unworded<Help> | undefined): Help | undefined {
  return help && { ...help, words: word(help.message, [BUILTIN_HELP]) ?? help.words };
}

/** The TypeScript compiler, in a worker that is fetched at the first question. */
export const typescriptAssistant: Assistant = {
  complete: (question) => ask("complete", question),
  describe: (question, name) => ask("describe", question, name).then(worded),
  signature: (question) => ask("signature", question).then(worded),
};

export const typeProblems = (question: Omit<AssistantQuery, "offset">) => ask("problems", question);
