import type { Sandbox } from "../../sandbox/sandbox.ts";
import { assetUrl } from "./site.ts";

let sandbox: Sandbox | undefined;

/** The page's one sandbox. Its code is loaded when first asked for. */
export async function pageSandbox(): Promise<Sandbox> {
  const { createBrowserSandbox } = await import("../../sandbox/browser/host.ts");
  sandbox ??= createBrowserSandbox(assetUrl("sandbox"));
  return sandbox;
}
