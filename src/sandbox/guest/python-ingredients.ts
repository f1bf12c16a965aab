import type { CreateModule, Ingredients } from "../../languages/python/machine.ts";
import type { FromGuest } from "../protocol.ts";
import type { Arrival } from "./serve.ts";

/** Pyodide's Emscripten glue, which the bundler puts around a guest's script. */
declare const createPyodideModule: CreateModule;

/** What Python is started from. The host hears when a library that was to follow comes, and when it is missed. */
export function ingredientsOf({ port, python }: Arrival) {
  if (!python) throw new Error("Python's files did not arrive");
  const { wasm, standardLibrary: coming, snapshot } = python;
  const tell = (here: boolean) => port.send(JSON.stringify({ event: "library", here } satisfies FromGuest));
  let library: Uint8Array | undefined;
  if (coming instanceof Uint8Array) library = coming;
  else
    void coming.then((bytes) => {
      library = bytes;
      tell(true);
    });
  const ingredients: Ingredients = {
    create: createPyodideModule,
    wasm,
    standardLibrary() {
      if (!library) tell(false);
      return library;
    },
  };
  return { ingredients, snapshot };
}
