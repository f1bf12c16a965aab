import { join } from "node:path";
import type { Language } from "../../languages/language.ts";
import type { GuestFiles } from "../../sandbox/guest-files.ts";

/** Where the zip keeps each part of a guest. */
export function placesOf(language: Language, folder: string): GuestFiles {
  const at = (name: string) => join(folder, name);
  const python = {
    wasm: at("python.wasm"),
    standardLibrary: at("python-library.zip"),
    snapshot: at("python-snapshot.bin"),
  };
  return { child: at("child.cjs"), script: at(`${language}.js`), ...(language === "python" && { python }) };
}

/** Takes the place of the sandbox's own `guestFiles` in the autograder, which has no tools to build them with. */
export async function guestFiles(language: Language): Promise<GuestFiles> {
  return placesOf(language, import.meta.dirname);
}
