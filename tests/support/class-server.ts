import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { type Caller, call } from "../../src/classroom/live/call.ts";
import { KEY_HASH, TEACHER_PAGE } from "../../src/classroom/live/places.ts";
import { classSite } from "../../src/cli/serving/class-site.ts";
import { BUILT_IN_ROOT, SETTINGS_FILE } from "../../src/course/folders.ts";
import { newId } from "../../src/progress/entry.ts";
import { openClassServer } from "../../src/server/class-server.ts";
import { scratchFolder } from "./command.ts";

export const COURSE: string = JSON.parse(readFileSync(join(BUILT_IN_ROOT, SETTINGS_FILE), "utf8")).id;

interface Options {
  /** A built site. Without one there is only the API. */
  site?: string;
  /** The id of that site's course, if it is not the built-in one's. */
  course?: string;
  data?: string;
  clock?: () => number;
}

/** A class server in this process, on loopback. It is stopped after the test, which any fault of its own fails. */
export async function startClassServer(options: Options = {}) {
  const { site = scratchFolder(), data = scratchFolder(), course = COURSE, clock } = options;
  const faults: unknown[] = [];
  let port = 0;
  let stop = async () => {};

  async function start(): Promise<string> {
    let running = true;
    const onFault = (_: string, error: unknown) => running && faults.push(error);
    const server = await openClassServer({ course, data, clock, onFault });
    const handle = classSite(site, server);
    const http = createServer((request, response) =>
      handle(request, response).catch(() => response.destroy()),
    );
    await once(http.listen(port, "127.0.0.1"), "listening");
    port = (http.address() as AddressInfo).port;
    stop = async () => {
      if (!running) return;
      running = false;
      http.close().closeAllConnections();
      await once(http, "close");
      server.close();
    };
    return server.key;
  }

  const key = await start();
  onTestFinished(async () => {
    await stop();
    expect(faults).toEqual([]);
  });
  const url = `http://127.0.0.1:${port}/`;
  const api = `${url}api/`;
  const teacher: Caller = { api, token: key };
  // A link that has been used outlasts a restart.
  await call(teacher, "classes", {});
  return {
    ...{ url, api, data, teacher, faults },
    teacherLink: url + TEACHER_PAGE + KEY_HASH + key,
    stop: () => stop(),
    /** Again, with the same port and data. It gives the key that the command would print. */
    start,
    /** Each student's key is their name in small letters. */
    async addClass(names: string[], name = "7B") {
      const students = names.map((each) => ({ key: each.toLowerCase(), name: each, ids: [] }));
      const { id, code } = await call(teacher, "putClass", { id: newId(), name, students });
      const { cards } = await call(teacher, "makeCards", {
        class: id,
        students: students.map(({ key }) => key),
      });
      return { id, code, cards };
    },
    async signIn(classCode: string, code = ""): Promise<Caller> {
      return { api, token: (await call({ api }, "join", { classCode, code })).token };
    },
  };
}
