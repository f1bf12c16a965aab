import type { Sandbox } from "../../sandbox/sandbox.ts";

/** The page's one sandbox. Its code is loaded when first asked for. */
export function pageSandbox(): Promise<Sandbox> {
  return Promise.reject(new Error("The sandbox is not part of this build."));
}
