import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { expect, it, onTestFinished } from "vitest";
import { NotMarkedError } from "../../../src/grading/verdict.ts";
import { guestFiles } from "../../../src/sandbox/guest-files.ts";
import { headStartOf } from "../../../src/sandbox/node/head-start.ts";
import { createNodeSandbox } from "../../../src/sandbox/node/host.ts";
import { specFor } from "../../support/grader.ts";

const THREE = specFor(
  `for (const n of [1, 2, 3]) it("takes " + n, async () => expect(await program.f(n)).toBe(n));`,
);

/** A sandbox of the test's own, and a way to kill its guests as something outside would. */
function killableSandbox() {
  const children: ChildProcess[] = [];
  const note = (message: unknown) => void children.push((message as { process: ChildProcess }).process);
  subscribe("child_process", note);
  const sandbox = createNodeSandbox();
  onTestFinished(() => {
    unsubscribe("child_process", note);
    sandbox.close();
  });
  const killGuests = () => {
    for (const child of children) if (child.spawnargs.includes("--permission")) child.kill("SIGKILL");
  };
  return { sandbox, killGuests, children };
}

it("passes a right answer whose guest is killed from outside", async () => {
  const { sandbox, killGuests, children } = killableSandbox();
  const source = "const f = (n: number) => new Promise((done) => setTimeout(done, 200, n));";
  const onTest = (_, index) => index === 0 && killGuests();
  const verdict = await sandbox.check(THREE, { language: "typescript", source }, { onTest, marking: true });
  expect(verdict.score).toBe(1);
  expect(children.filter(({ spawnargs }) => spawnargs.includes("--permission"))).toHaveLength(2);
});

it("gives no verdict when every guest is killed", async () => {
  const { sandbox, killGuests } = killableSandbox();
  const killSoon = () => queueMicrotask(killGuests);
  subscribe("child_process", killSoon);
  onTestFinished(() => void unsubscribe("child_process", killSoon));
  const source = "const f = (n: number) => n;";
  await expect(sandbox.check(THREE, { language: "typescript", source })).rejects.toThrow(NotMarkedError);
});

it("fails only the test in which typed arrays outgrow the memory", async () => {
  const { sandbox } = killableSandbox();
  const source = `function f(n: number) {
    const kept = [];
    while (n === 2) if (kept.length < 20) kept.push(new Uint8Array(5e7).fill(1));
    return n;
  }`;
  const { tests, error } = await sandbox.check(THREE, { language: "typescript", source });
  expect([tests.map(({ status }) => status), error?.ending]).toEqual([
    ["passed", "failed", "passed"],
    "memory",
  ]);
});

it("has bytecode that a guest's Node accepts", async () => {
  const { script } = await guestFiles("typescript");
  const { flags, code } = await headStartOf(script);
  const rejected = `new vm.Script(fs.readFileSync(process.argv[1], "utf8"), {
    filename: "guest", cachedData: fs.readFileSync(process.argv[2]) }).cachedDataRejected`;
  const words = [...flags, "-p", rejected, script, code];
  expect(execFileSync(process.execPath, words, { encoding: "utf8", env: {} }).trim()).toBe("false");
});

it.skipIf(process.platform === "win32")("ends every looping guest when their host is killed", async () => {
  // The guests also get the host's descriptor 3, which therefore closes only when all have gone.
  const script = `
    import processes from "node:child_process";
    import { syncBuiltinESMExports } from "node:module";
    const { spawn } = processes;
    processes.spawn = (file, args, options) => {
      if (!args.includes("--permission")) return spawn(file, args, options);
      const guest = spawn(file, args, { ...options, stdio: ["pipe", "pipe", "pipe", 3] });
      guest.stdio.pop();
      return guest;
    };
    syncBuiltinESMExports();
    const { createNodeSandbox } = await import(${JSON.stringify(new URL("../../../src/sandbox/node/host.ts", import.meta.url))});
    const source = "console.log('looping'); for (;;) {}";
    const loop = () => new Promise((onOutput) => createNodeSandbox().session("typescript").run({ id: "cell", source }, { onOutput }));
    await Promise.all([loop(), loop()]);
    console.log("looping");`;
  const host = spawn(process.execPath, ["--input-type=module", "-e", script], {
    stdio: ["ignore", "pipe", "inherit", "pipe"],
    detached: true,
  });
  let gone = false;
  onTestFinished(() => void (gone || process.kill(-(host.pid as number), "SIGKILL")));
  expect(String(await once(host.stdout, "data"))).toContain("looping");
  host.kill("SIGKILL");
  const [, signal] = await once(host, "close");
  gone = true;
  expect(signal).toBe("SIGKILL");
});
