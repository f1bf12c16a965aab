import { afterAll, expect, it, vi } from "vitest";
import { createNodeSandbox } from "../../../src/sandbox/node/host.ts";
import {
  CellSession,
  type SessionCell,
  type SessionOptions,
} from "../../../src/widgets/cells/cell-session.ts";

const sandbox = createNodeSandbox();
afterAll(() => sandbox.close());
vi.stubGlobal("requestAnimationFrame", setImmediate);

function lesson(cells: SessionCell[], options: Partial<SessionOptions> = {}) {
  const ran: string[] = [];
  const session = new CellSession({
    language: "typescript",
    catchUp: true,
    cells: () => cells,
    sandbox: async () => sandbox,
    onResult: (id) => ran.push(id),
    ...options,
  });
  return { session, ran };
}

const until = (session: CellSession, holds: () => unknown) =>
  new Promise<void>((resolve) => session.subscribe(() => holds() && resolve()));

it("runs earlier cells first, once, but not those that are to be skipped", async () => {
  const { session, ran } = lesson([
    { id: "start", source: "let n = 1;" },
    { id: "fails", source: "nonsense();", skip: true },
    { id: "prediction", source: "n += 10; console.log(n);", quiet: true },
    { id: "show", source: "n" },
    { id: "later", source: "n = 0;" },
  ]);
  await session.run("show");
  await session.run("show");
  expect(ran).toEqual(["start", "show", "show"]);
  expect(session.state("show").result?.value?.text).toBe("11");
  expect(session.state("prediction")).toEqual({ phase: "idle", output: "" });
  session.close();
});

it("carries on past an earlier error, and tries that cell again once it is edited", async () => {
  const first = { id: "first", source: "const n = missing;" };
  const { session, ran } = lesson([first, { id: "second", source: "n" }]);
  await session.run("second");
  await session.run("second");
  first.source = "const n = 4;";
  await session.run("second");
  expect(ran).toEqual(["first", "second", "second", "first", "second"]);
  expect(session.state("second").result?.value?.text).toBe("4");
  session.close();
});

it("after Stop, says the session was reset, rebuilds it, and skips the cell that hung", async () => {
  const { session, ran } = lesson([
    { id: "start", source: "const n = 1;" },
    { id: "endless", source: 'console.log("in"); while (true) {}' },
    { id: "show", source: "n" },
  ]);
  const waiting = session.run("show");
  await until(session, () => session.state("endless").output);
  session.stop();
  await Promise.all([waiting, until(session, () => !session.busy)]);
  expect(session.state("endless").result).toMatchObject({ reset: true, error: { ending: "stopped" } });
  expect(session.state("show").wiped).toBe("reset");

  await session.run("show");
  expect(ran).toEqual(["start", "endless", "start", "show"]);
  expect(session.state("show").result?.value?.text).toBe("1");
  session.close();
});

it("runs all from a fresh start; without catching up, an error ends it", async () => {
  const cells = [
    { id: "a", source: "typeof b" },
    { id: "b", source: "const b = 1; nonsense();" },
    { id: "c", source: "3" },
  ];
  const { session, ran } = lesson(cells, { catchUp: false });
  await session.run("b");
  await session.runAll();
  expect(ran).toEqual(["b", "a", "b"]);
  expect(session.state("a").result?.value?.data).toBe("undefined");
  expect(session.state("c").phase).toBe("idle");
  session.close();
});

it("reports a language that cannot load in the cell that was asked for, and recovers", async () => {
  let online = false;
  const { session } = lesson(
    [
      { id: "a", source: "const n = 2;" },
      { id: "b", source: "n" },
    ],
    { sandbox: () => (online ? Promise.resolve(sandbox) : Promise.reject(new Error("No connection"))) },
  );
  await session.run("b");
  expect(session.state("b").trouble).toContain("TypeScript could not start. No connection.");
  online = true;
  await session.run("b");
  expect(session.state("b")).toMatchObject({ trouble: undefined, result: { value: { text: "2" } } });
  session.close();
});
