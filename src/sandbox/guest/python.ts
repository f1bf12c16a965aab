import { startPython } from "../../languages/python/interpreter.ts";
import type { CreateModule } from "../../languages/python/machine.ts";
import { LIMITS } from "../limits.ts";
import { type Arrival, serve } from "./serve.ts";

/** Pyodide's Emscripten glue, which the bundler puts around this script. */
declare const createPyodideModule: CreateModule;

export default function arrive({ port, python }: Arrival): Promise<void> {
  return serve(port, () => {
    if (!python) throw new Error("Python's files did not arrive");
    return startPython({ ...python, create: createPyodideModule }, python.snapshot, LIMITS.memoryBytes);
  });
}
