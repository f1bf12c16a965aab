import { once } from "node:events";
import { createServer, get } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { sendFile } from "../../../src/cli/serving/files.ts";
import { withLock } from "../../../src/cli/serving/lock.ts";
import { boardwork, run, scratchFolder, writeFiles } from "../../support/command.ts";
import { settings } from "../course/small-course.ts";

async function smallServer() {
  const folder = scratchFolder({
    "site/index.html": "home",
    "site/a b/index.html": "inner",
    "site-secret.txt": "secret",
  });
  const server = createServer((request, response) => sendFile(join(folder, "site"), request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

it("serves a site's files, and nothing beside them", async () => {
  const port = await smallServer();
  const ask = async (path: string, headers = {}) => {
    const [response] = await once(get({ host: "127.0.0.1", port, path, headers, agent: false }), "response");
    return { status: response.statusCode, ...response.headers, body: (await response.toArray()).join("") };
  };
  const home = await ask("/?x=1");
  expect(home).toMatchObject({ status: 200, body: "home", "content-type": "text/html; charset=utf-8" });
  expect(await ask("/", { "if-none-match": home.etag })).toMatchObject({ status: 304 });
  expect(await ask("//a%20b?x=1")).toMatchObject({ status: 302, location: "/a%20b/?x=1" });
  for (const path of ["/../site-secret.txt", "/%2e%2e%2fsite-secret.txt", "/%", "/%00", "/nope"]) {
    expect(await ask(path), path).toMatchObject({
      status: 404,
      body: expect.stringContaining("No such page"),
    });
  }
});

it("says that a port is in use before it builds anything", async () => {
  const port = await smallServer();
  const outcome = await boardwork(["serve", "--port", String(port)], scratchFolder(settings()));
  expect(outcome).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(`Port ${port} is in use`),
  });
});

it("takes over a lock whose holder has gone, and lets one build run at a time", async () => {
  const folder = scratchFolder();
  writeFiles(folder, { lock: (await run(process.execPath, ["-p", "process.pid"])).stdout });
  const events: string[] = [];
  const work = (name: string) =>
    withLock(join(folder, "lock"), async () => {
      events.push(`${name} starts`);
      await new Promise(setImmediate);
      events.push(`${name} ends`);
    });
  await Promise.all([work("a"), work("b")]);
  expect(events).toEqual(["a starts", "a ends", "b starts", "b ends"]);
});
