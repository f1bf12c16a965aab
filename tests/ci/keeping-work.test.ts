import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { accessibilityFaults } from "../support/axe.ts";
import { HOSTINGS, useSite } from "../support/browser.ts";
import { button, chooseFile, codeIn, download, samplePath, typeCode } from "../support/saved-work.ts";

const site = useSite();
const EXERCISE = "exercises/compute_location/index.html";
const PROGRESS = "progress/index.html";
const BACKUP = readFileSync(samplePath("backup.v1.json"), "utf8");
const hasTouch = true;

const shows = (page: Page, code: string) => expect.poll(() => codeIn(page)).toContain(code);
const saveWork = (page: Page) => download(page, button(page, "Save my work").last());

/** Holds the database's lock until the page goes, or `release` is called: no write can land meanwhile. */
async function stallDatabase(page: Page): Promise<() => Promise<unknown>> {
  const handle = await page.evaluateHandle(async () => {
    const lock = { held: true };
    const request = indexedDB.open("boardwork:boardwork");
    await new Promise((resolve) => request.addEventListener("success", resolve));
    const table = request.result.transaction("entries", "readwrite").objectStore("entries");
    const spin = () => lock.held && table.get("profiles").addEventListener("success", spin);
    spin();
    await new Promise((resolve) => table.get("profiles").addEventListener("success", resolve));
    return lock;
  });
  return () => handle.evaluate((lock) => Object.assign(lock, { held: false }));
}

describe.each(HOSTINGS)("over %s", (over) => {
  it("keeps a keystroke that the database never got, through reload, back and closing the tab", async () => {
    let page = await site.open(PROGRESS, { over, hasTouch });
    await page.waitForSelector("[data-loaded]");
    await page.goto(site.url(EXERCISE, over));
    await typeCode(page, "# ");
    const leavings = {
      r: () => page.reload(),
      b: () => page.goBack().then(() => page.goForward()),
      c: async () => {
        await page.close();
        page = await site.open(EXERCISE, { over, context: page.context() });
      },
    };
    let typed = "# ";
    for (const [key, leave] of Object.entries(leavings)) {
      await stallDatabase(page);
      await page.locator(".code-sheet textarea").press("Control+End");
      await page.keyboard.press(key);
      typed += key;
      await leave();
      await shows(page, typed);
    }
  });

  it("loses neither version when two tabs edit one exercise at once", async () => {
    const one = await site.open(EXERCISE, { over, hasTouch });
    await typeCode(one, "# shared");
    const two = await site.open(EXERCISE, { over, context: one.context() });
    await shows(two, "# shared");
    const release = await stallDatabase(one);
    await typeCode(one, "# shared, then one");
    await typeCode(two, "# shared, then two");
    await release();
    await shows(one, "then two");
    await button(two, "History").click();
    await two.getByRole("dialog").getByText("then one").waitFor();
    await button(two, "Restore this version").click();
    await shows(one, "then one");
  });
});

it("leaves localStorage alone until a stylesheet has come from the disk, or Chromium may cut it off", async () => {
  const context = await site.newContext();
  await context.addInitScript(() => {
    const { get } = Object.getOwnPropertyDescriptor(window, "localStorage");
    Object.defineProperty(window, "localStorage", {
      get() {
        window.firstAsked ??= {
          styled: [...document.styleSheets].some(({ href }) => href),
          beforeTheBody: !document.body,
        };
        return get.call(window);
      },
    });
  });
  for (const path of [EXERCISE, PROGRESS, "index.html"]) {
    const page = await site.open(path, { over: "file", context });
    expect(await page.evaluate("firstAsked"), path).toEqual({ styled: true, beforeTheBody: true });
  }
});

it("undoes a reset, an opened file and a restore, again and again", async () => {
  const page = await site.open(EXERCISE, { hasTouch });
  await typeCode(page, "# mine");
  for (let round = 0; round < 2; round++) {
    await button(page, "Reset").click();
    await shows(page, "pass");
    await chooseFile(page, "other.py", "# from a file");
    await shows(page, "# from a file");
    await page.reload();
    await button(page, "History").click();
    await page.getByRole("dialog").getByText("Typed").click();
    await button(page, "Restore this version").click();
    await shows(page, "# mine");
  }

  const progress = await site.open(PROGRESS, { context: page.context() });
  await chooseFile(progress, "later.json", BACKUP.replaceAll('"at": 17', '"at": 47'));
  await progress.locator(".notice", { hasText: "2 pieces of work added, 1 updated" }).waitFor();
  await progress.reload();
  await progress.getByText("What later.json changed").click();
  for (let round = 0; round < 2; round++) {
    await shows(page, "row * 3");
    await button(progress, "Undo this restore").click();
    await shows(page, "# mine");
    await button(progress, "Redo this restore").click();
  }
  expect(await accessibilityFaults(progress)).toEqual([]);
});

it("carries work from a computer that is wiped to the offline copy, by backup or by hand-in", async () => {
  const school = await site.newContext({ hasTouch });
  await school.addInitScript(() => {
    if (!navigator.storage) return;
    navigator.storage.persist = async () => Boolean(Object.assign(window, { askedToPersist: true }));
  });
  const lesson = await site.open("lessons/lists/index.html", { context: school });
  await typeCode(lesson.locator(".lesson-cell").first(), "print('from school')");
  await lesson.waitForFunction("window.askedToPersist");
  const backup = await saveWork(lesson);
  expect(backup.name).toMatch(/^boardwork-backup-\d{4}-\d\d-\d\d\.json$/);

  const home = await site.open("index.html", { over: "file", hasTouch });
  await home.getByRole("link", { name: "Restore your work" }).click();
  for (const [name, content, words] of [
    ["cut.json", BACKUP.slice(0, 900), "cut.json is cut off"],
    ["foreign.json", BACKUP.replace('"course": "boardwork"', '"course": "chemistry"'), "another course"],
    ["newer.json", BACKUP.replace('"version": 1', '"version": 2'), "newer Boardwork"],
    ["big.json", BACKUP.padEnd(20_000_001), "the limit is 20 MB"],
  ] as const) {
    await chooseFile(home, name, content);
    await home.getByRole("alert").getByText(words).waitFor();
  }
  expect(JSON.parse((await saveWork(home)).buffer.toString()).entries).toEqual({});

  await chooseFile(home, backup.name, backup.buffer);
  await home.locator(".notice", { hasText: "1 piece of work added" }).waitFor();
  await chooseFile(home, backup.name, backup.buffer);
  await home.locator(".notice", { hasText: "is already here" }).waitFor();
  const handIn = readFileSync(samplePath("hand-in.v1.json"), "utf8");
  await chooseFile(home, "hand-in.json", handIn);
  await home.locator(".notice", { hasText: "press Check on each exercise" }).waitFor();
  await home.goto(site.url("lessons/lists/index.html", "file"));
  await shows(home, "from school");
  await home.goto(site.url(EXERCISE, "file"));
  await shows(home, JSON.parse(handIn).exercises[0].source.trim());
});

it("keeps profiles apart, and removes one person's work after offering a backup", async () => {
  const page = await site.open(EXERCISE, { hasTouch });
  await typeCode(page, "# by Ana");
  const progress = await site.open(PROGRESS, { context: page.context() });
  async function name(control: string, text: string): Promise<void> {
    await button(progress, control).click();
    await progress.getByRole("textbox", { name: "Name" }).fill(text);
    await progress.keyboard.press("Enter");
    await progress.getByRole("heading", { level: 1, name: text }).waitFor();
  }
  await name("Put my name on it", "Ana");
  await Promise.all([page.waitForEvent("load"), name("Add a profile", "<b>Ben</b>")]);
  await page.getByText("You are working as <b>Ben</b>").waitFor();
  await shows(page, "pass");
  await typeCode(page, "# by Ben");

  await chooseFile(progress, "zoe.json", BACKUP);
  await progress.getByText("holds the work of Zoë, and you are working as").first().waitFor();
  await button(progress, "Cancel").click();

  await button(progress, "Remove my work from this computer").click();
  expect(await accessibilityFaults(progress)).toEqual([]);
  const backup = await saveWork(progress);
  expect(backup.name).toMatch(/^boardwork-b-Ben-b-backup/);
  expect(backup.buffer.toString()).toContain("# by Ben");
  expect(backup.buffer.toString()).not.toMatch(/by Ana|row \* 3/);
  await Promise.all([
    page.waitForEvent("load"),
    progress.waitForEvent("load"),
    button(progress, "Remove my work").click(),
  ]);
  const left = JSON.stringify(await page.context().storageState({ indexedDB: true }));
  expect([left.includes("by Ana"), left.includes("Ben")]).toEqual([true, false]);
  await Promise.all([page.waitForEvent("load"), button(progress, "Work as Ana").click()]);
  await shows(page, "# by Ana");
});

describe("when storage fails", () => {
  it("works on, says so and offers a download while it is blocked", async () => {
    const context = await site.newContext({ hasTouch });
    await context.addInitScript(() => {
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException("Access is denied", "SecurityError");
          },
        });
      }
    });
    const page = await site.open(EXERCISE, { context });
    await page.getByRole("alert").getByText("is not keeping your work").waitFor();
    const source = "const compute_location = (row: number, col: number) => row * 3 + col;";
    await chooseFile(page, "mine.ts", source);
    await button(page, "Check").press("Enter");
    await page.waitForSelector("[data-status=passed]");
    expect((await saveWork(page)).buffer.toString()).toContain(source);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it("holds on to work while it is full, and stores it once there is room", async () => {
    const context = await site.newContext({ hasTouch });
    await context.addInitScript(() => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (...args) {
        if (localStorage.full) throw new DOMException("No room", "QuotaExceededError");
        return put.apply(this, args);
      };
    });
    const page = await site.open(PROGRESS, { context });
    await page.waitForSelector("[data-loaded]");
    await page.evaluate("localStorage.full = true");
    await page.goto(site.url(EXERCISE));
    await typeCode(page, "# no room");
    const notice = page.getByRole("alert").getByText("There is no room");
    await notice.waitFor();
    await page.reload();
    await shows(page, "# no room");
    expect((await saveWork(page)).buffer.toString()).toContain("# no room");
    await page.evaluate("delete localStorage.full");
    await typeCode(page, "# room again");
    await notice.waitFor({ state: "detached" });
    await page.evaluate("localStorage.clear()");
    await page.reload();
    await shows(page, "# room again");
  });

  it("stores what is typed after the browser has cleared it under an open tab", async () => {
    const page = await site.open(EXERCISE, { hasTouch });
    await typeCode(page, "# before");
    await saveWork(await site.open(PROGRESS, { context: page.context() }));
    await page.evaluate(
      () =>
        new Promise((resolve) =>
          indexedDB.deleteDatabase("boardwork:boardwork").addEventListener("success", resolve),
        ),
    );
    await typeCode(page, "# after");
    await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.includes(":journal:")));
    await page.reload();
    await shows(page, "# after");
  });

  it("holds no transaction while frozen for the Back button, and stores its work on coming back", async () => {
    const page = await site.open(EXERCISE, { hasTouch });
    const journalIsEmpty = () => !Object.keys(localStorage).some((key) => key.includes(":journal:"));
    const tell = (type: string) =>
      page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
    const stored = () =>
      page.evaluate(async () => {
        const answer = (request) =>
          new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
        const database = await answer(indexedDB.open("boardwork:boardwork"));
        return JSON.stringify(await answer(database.transaction("entries").objectStore("entries").getAll()));
      });
    await typeCode(page, "# first");
    await page.waitForFunction(journalIsEmpty);
    const release = await stallDatabase(page);
    await typeCode(page, "# second");
    await tell("pagehide");
    await release();
    expect(await stored()).not.toContain("# second");
    await tell("pageshow");
    await page.waitForFunction(journalIsEmpty);
    expect(await stored()).toContain("# second");
  });

  it("reads the frozen store and journal, and sets aside what is damaged", async () => {
    const store = JSON.parse(readFileSync(samplePath("store.v1.json"), "utf8"));
    store.entries.push([
      ["p2", "work/draft/python/exercise/make_grid"],
      { kind: "draft", versions: "precious wreck" },
    ]);
    const journal = readFileSync(samplePath("journal.v1.json"), "utf8").replace(
      "compute_location",
      "new_cells",
    );
    const page = await site.open("store.html", { hasTouch });
    await page.evaluate(
      async ({ store, journal }) => {
        const request = indexedDB.open(store.database, store.version);
        request.onupgradeneeded = () => {
          const table = request.result.createObjectStore("entries");
          for (const [key, value] of store.entries) table.put(value, key);
        };
        await new Promise((resolve) => request.addEventListener("success", resolve));
        localStorage[`${store.database}:preferences`] = JSON.stringify(store.preferences);
        localStorage[`${store.database}:journal:a`] = journal;
        localStorage[`${store.database}:journal:b`] = '{"version":1,"entries":{"half a jour';
      },
      { store, journal },
    );
    await page.goto(site.url("exercises/make_grid/index.html"));
    await page.getByRole("alert").getByText("could not be read").waitFor();
    await typeCode(page, "# afresh");
    const { profile, entries, damaged } = JSON.parse((await saveWork(page)).buffer.toString());
    expect(profile).toBe("Zoë");
    expect(JSON.stringify(entries)).toMatch(
      /^(?=.*first version of the store)(?=.*as the tab closed)(?=.*afresh)/,
    );
    expect(Object.keys(entries)).not.toContain("work/count/finished/lists");
    expect(JSON.stringify(damaged)).toMatch(/precious wreck.*half a jour/);
    await page.goto(site.url(PROGRESS));
    await page.getByText("What old-backup.json changed").waitFor();
    expect(await page.getByText("could not be read").count()).toBe(0);
  });
});

it.each([
  ["file", ["page"]],
  ["http", []],
] as const)("store.html over %s answers %j, and never a sandboxed frame", async (over, expected) => {
  const page = await site.open("index.html", { over });
  const answered = await page.evaluate(async () => {
    const load = (frame: HTMLIFrameElement) =>
      new Promise((resolve) => document.body.appendChild(frame).addEventListener("load", resolve));
    const frame = Object.assign(document.createElement("iframe"), { src: "store.html", name: "store" });
    await load(frame);
    const guest = document.createElement("iframe");
    guest.sandbox = "allow-scripts";
    guest.srcdoc = `<script>onmessage = ({ data, ports }) => {
      parent[data].postMessage({ course: "boardwork" }, "*", ports);
      parent.postMessage("sent", "*");
    }</script>`;
    await load(guest);

    const heard: string[] = [];
    const portFor = (name: string) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => heard.push(name);
      return port2;
    };
    const index = Array.from({ length }, (_, i) => window[i]).indexOf(frame.contentWindow as Window);
    guest.contentWindow?.postMessage(index, "*", [portFor("guest")]);
    await new Promise((resolve) => addEventListener("message", resolve, { once: true }));
    if (location.protocol !== "file:") return frame.contentWindow?.onmessage ? ["listening"] : heard;
    // The frame answers once, so an answer to the page shows that the guest got none.
    frame.contentWindow?.postMessage({ course: "boardwork" }, "*", [portFor("page")]);
    while (heard.length === 0) await new Promise(requestAnimationFrame);
    return heard;
  });
  expect(answered).toEqual(expected);
});
