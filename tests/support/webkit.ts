import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect, onTestFinished } from "vitest";
import type { Hands } from "./journey.ts";
import { findOnPath } from "./launch.ts";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const KEYS: Record<string, string> = { Control: "\ue009", Enter: "\ue007", "\n": "\ue007" };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK for one test, over classic WebDriver, on a display of its own. */
export async function launchWebKit(): Promise<Hands> {
  if (!findOnPath("WebKitWebDriver") || !findOnPath("xvfb-run"))
    throw new Error("No WebKit found. On Debian, install webkit2gtk-driver, xvfb and xauth.");
  const port = await freePort();
  const args = [
    "--auto-servernum",
    "--server-args=-screen 0 1280x1000x24",
    "WebKitWebDriver",
    `--port=${port}`,
  ];
  const { pid } = spawn("xvfb-run", args, { detached: true, stdio: "ignore" });
  onTestFinished(() => void (pid && process.kill(-pid)));

  async function send(path: string, body?: object) {
    const options = body && { method: "POST", body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, options)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  await expect.poll(() => send("status")).toMatchObject({ ready: true });
  const { sessionId } = await send("session", { capabilities: {} });
  const command = (path: string, body: object) => send(`session/${sessionId}/${path}`, body);
  await command("timeouts", { implicit: 60_000 });
  await command("window/rect", { width: 1280, height: 950 });

  const click = (element: Record<string, string>) => command(`element/${element[ELEMENT]}/click`, {});
  const find = (value: string) => command("element", { using: "css selector", value });
  const keys = (actions: object[]) => command("actions", { actions: [{ type: "key", id: "keys", actions }] });
  const tap = (key: string) => ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }));
  return {
    goto: (url) => command("url", { url }),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    click: async (selector) => click(await find(selector)),
    async press(within, button) {
      const value = `.//button[normalize-space()="${button}"]`;
      await click(
        await command(`element/${(await find(within))[ELEMENT]}/element`, { using: "xpath", value }),
      );
    },
    type: (text) => keys([...text].flatMap(tap)),
    control(key) {
      const [down, up] = tap("Control");
      return keys([down, ...tap(key), up]);
    },
  };
}
