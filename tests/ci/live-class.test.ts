import { strFromU8, unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { call } from "../../src/classroom/live/call.ts";
import { keys } from "../../src/progress/keys.ts";
import { useSite } from "../support/browser.ts";
import { assignmentOf, program } from "../support/class.ts";
import { startClassServer } from "../support/class-server.ts";
import { LAUNCHER, scratchFolder, serving } from "../support/command.ts";
import { exerciseOn } from "../support/exercise.ts";
import { inspect } from "../support/inspect.ts";
import { SCHOOL_HOST } from "../support/launch.ts";
import { button, chooseFile, codeIn, download, typeCode } from "../support/saved-work.ts";

const site = useSite();

const EXERCISE = "compute_location";
const PAGE = `exercises/${EXERCISE}/index.html`;
const answer = (body: string) => `def compute_location(row, col):\n    ${body}`;
const RIGHT = answer("return row * 3 + col");

interface Card {
  classCode: string;
  code: string;
}

/** With touch, a page has the plain editor. */
const newComputer = async () =>
  (await site.newContext({ hasTouch: true, reducedMotion: "reduce" })).newPage();
const bar = (page: Page) => page.getByRole("region", { name: "Your class", exact: true });
const stands = (page: Page, state: string) => page.locator(`.class-bar[data-sync=${state}]`).waitFor();

async function join(page: Page, { classCode, code }: Card): Promise<void> {
  await button(page, "Join your class").click();
  await page.getByRole("dialog").getByText("What your teacher can see").waitFor();
  await page.getByLabel("Class code").fill(classCode.toLowerCase());
  await page.getByLabel("Your code", { exact: true }).fill(code);
  await button(page, "Join").click();
}

async function arrive(url: string, card: Card): Promise<Page> {
  const page = await newComputer();
  await page.goto(url + PAGE);
  await join(page, card);
  await stands(page, "saved");
  return page;
}

async function check(page: Page, source: string): Promise<string | null> {
  return exerciseOn(page, EXERCISE).check("mine.py", source);
}

/** All that the site keeps in this browser, as text. */
function stored(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const done = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const found: unknown[] = [{ ...localStorage }, { ...sessionStorage }, document.cookie];
    for (const { name = "" } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        found.push(await done(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(found);
  });
}

it("takes a teacher and three students through a lesson, over plain http", async () => {
  const data = scratchFolder();
  const command = await serving(process.execPath, [LAUNCHER, "class", "--port", "0", "--data", data]);
  expect(command.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  await expect.poll(command.printed).toContain("Ctrl+C");
  const atSchool = (address: string) => address.replace("127.0.0.1", SCHOOL_HOST);
  const url = atSchool(command.url);

  const teacher = await newComputer();
  const view = (name: string) => button(teacher.getByRole("group", { name: "View" }), name).click();
  const seat = (name: string) => teacher.locator(".seat").filter({ hasText: name });
  await teacher.goto(atSchool(/link is (\S+)/.exec(command.printed())?.[1] ?? ""));
  await teacher.getByLabel("Name of the class").fill("7B");
  expect(await teacher.evaluate(() => [isSecureContext, location.hash])).toEqual([false, ""]);
  await button(teacher, "Make the class").click();
  await button(teacher, "Add students").click();
  await teacher.getByLabel("Paste the names").fill("Ana Díaz\nBen Okafor\nCy <b>Moss");
  await button(teacher, "Use this list").click();
  await teacher.locator(".join-cards").waitFor();
  await inspect(teacher, "live-cards");
  const cardOf = async (name: string): Promise<Card> => {
    const card = teacher.locator(".join-cards li").filter({ hasText: name });
    const [address, classCode, code] = await card.locator("dd").allTextContents();
    expect(address).toBe(url);
    return { classCode, code };
  };
  const cards = { ana: await cardOf("Ana"), ben: await cardOf("Ben"), cy: await cardOf("Moss") };
  const room = teacher.url().replace(/&view=.*/, "");
  await view("The room");

  // Joining, with a slip first.
  const ana = await newComputer();
  await ana.goto(url + PAGE);
  await join(ana, { ...cards.ana, code: "2222-2222" });
  await ana.getByRole("alert").getByText("One of those codes is not right").waitFor();
  await inspect(ana, "live-join");
  await ana.keyboard.press("Escape");
  await join(ana, cards.ana);
  await stands(ana, "saved");
  const [ben, cy] = [await arrive(url, cards.ben), await arrive(url, cards.cy)];
  await teacher.getByText("Online: 3 of 3.").waitFor();

  // Getting stuck.
  expect(await check(cy, RIGHT)).toBe("passed");
  for (const body of ["return 0", "return row", "return row * 3 - col  # by Ana"])
    expect(await check(ana, answer(body))).toBe("failed");
  expect(await check(ben, answer("return 3 * row - col"))).toBe("failed");
  await seat("Ana").getByText("Stuck under 1 min").waitFor();
  await seat("Moss").getByText("Passed").waitFor();
  const group = teacher.locator(".shared-problem");
  await group.getByText("2 students on").waitFor();

  // Help.
  await button(ben, "I need help").click();
  await bar(ben).getByText("Number 1 for help").waitFor();
  await button(ana, "I need help").click();
  await expect
    .poll(() => teacher.locator(".help-queue li > :first-child").allTextContents())
    .toEqual(["Ben Okafor", "Ana Díaz"]);
  await inspect(teacher, "live-room");
  await button(teacher, "Helped: Ben Okafor").click();
  await bar(ana).getByText("Number 1 for help").waitFor();
  await seat("Ana").click();
  await teacher.locator(".live-student").getByText("by Ana").waitFor();
  await teacher.getByLabel("Your comment").fill("Add, or take away? <img src=x>");
  await button(teacher, "Send the comment").click();
  await ana.getByText("Add, or take away? <img src=x>").waitFor();
  await inspect(teacher, "live-student");
  await inspect(ana, "live-comment");
  await button(ana, "Got it").click();
  await button(teacher, "Project it without the name").click();
  const projected = teacher.locator(".projected");
  await projected.getByText("compute_location").first().waitFor();
  expect(await projected.innerText()).not.toMatch(/Ana|Díaz/);
  await teacher.keyboard.press("Escape");
  await teacher.keyboard.press("Escape");

  // A change of computer.
  const halfway = answer("return row * 3  # halfway");
  await typeCode(ana, halfway);
  expect(await stored(ana)).toContain("Ana Díaz");
  await button(bar(ana), "Sign out").click();
  await ana.getByText("The class server has all your work.").waitFor();
  await button(ana.getByRole("dialog"), "Sign out").click();
  await stands(ana, "guest");
  expect(await stored(ana)).not.toMatch(/Ana|halfway|take away|token/);
  await ana.close();
  const moved = await arrive(url, cards.ana);
  await expect.poll(() => codeIn(moved)).toBe(halfway);

  // A cut connection.
  await ben.context().setOffline(true);
  expect(await check(ben, `${RIGHT}  # offline`)).toBe("passed");
  await bar(ben).getByText("Not connected: new work is not sent yet").waitFor();
  expect(await seat("Ben").innerText()).not.toContain("Passed");
  await ben.context().setOffline(false);
  await stands(ben, "saved");
  await seat("Ben").getByText("Passed").waitFor();

  // Setting, handing in and feedback.
  const assignment = { ...assignmentOf({ [EXERCISE]: 4 }), due: undefined };
  await teacher.goto(`${url}teach/index.html`);
  await chooseFile(teacher, "homework.json", JSON.stringify(assignment));
  await teacher.getByRole("article", { name: assignment.title }).waitFor();
  await teacher.goto(`${room}&view=assignments`);
  await button(teacher, "Set for this class").click();
  for (const student of [moved, ben, cy]) {
    await student.getByRole("link", { name: "Open my assignments" }).click();
    await button(student.locator(".homework"), "Hand in").click();
    await button(student, "Send to my teacher").click();
    await student.getByText("Your teacher has it.").waitFor();
    await student.keyboard.press("Escape");
  }
  await teacher.getByText("Handed in: 3 of 3.").waitFor();
  await inspect(teacher, "live-assignments");
  await button(teacher, "Collect and mark").click();
  await button(teacher, /^✓ 4: Ben/).waitFor();
  await button(teacher, /^✓ 4: Cy/).waitFor();
  await button(teacher, /^[✗◐].*: Ana/).click();
  await teacher.getByRole("dialog").getByRole("textbox").first().fill("Now count the columns too.");
  await teacher.keyboard.press("Escape");
  await button(teacher, "Return feedback to 3 students").click();
  await teacher.getByText("Feedback is returned to 3 students.").waitFor();
  await inspect(teacher, "live-marks");
  await moved.getByText("Now count the columns too.").waitFor();

  // An edit from the teacher's other computer.
  const token = /#key=(\S+)/.exec(command.printed())?.[1];
  await call({ api: `${command.url}api/`, token }, "setAssignment", {
    class: /class=(\w+)/.exec(room)?.[1] ?? "",
    assignment: { ...assignmentOf({ [EXERCISE]: 8 }), editedAt: "2099-01-01T00:00:00.000Z" },
  });
  await button(teacher, "Collect new hand-ins").click();
  await button(teacher, /^✓ 8: Ben/).waitFor();

  // The teacher's call, and their records.
  await teacher.goto(room);
  await button(teacher, "Send the class to a page").click();
  await teacher.getByRole("dialog").getByLabel("Page").selectOption("lessons/lists/index.html");
  await button(teacher.getByRole("dialog"), "Send the class to a page").click();
  await cy.getByText("Your teacher sent the class to this page.").waitFor();
  expect(cy.url()).toBe(`${url}lessons/lists/index.html`);
  expect(await stored(cy)).not.toContain("count the columns");
  await view("Students and cards");
  const records = unzipSync((await download(teacher, button(teacher, "Export the class"))).buffer);
  const bens = Object.entries(records).find(([path]) => /ben.*\/backup/i.test(path));
  expect(strFromU8(bens?.[1] ?? new Uint8Array())).toContain("# offline");
  await button(teacher.locator(".live-students li").filter({ hasText: "Ben" }), "Replace the code").click();
  await button(teacher.getByRole("dialog"), "Replace the code").click();
  await stands(ben, "signed-out");
  for (const { code } of Object.values(cards)) expect(command.printed()).not.toContain(code);
});

it("checks, shows the failure above the bar and saves to a file, with the server stopped", async () => {
  const server = await startClassServer({ site: site.folder });
  const { code: classCode, cards } = await server.addClass(["Ana"]);
  const page = await arrive(server.url, { classCode, code: cards[0].code });
  await page.setViewportSize({ width: 1366, height: 657 });
  // This Run needs Python and the rest of its library, and nothing else that a check does.
  await typeCode(page, 'import colorsys; print("Python is", "ready")');
  await button(page, "Run").click();
  await exerciseOn(page, EXERCISE).shows("Python is ready");
  await server.stop();

  await typeCode(page, answer("return row * 3 - col"));
  await button(page, "Check").click();
  const failure = page.locator(".lead-failure");
  await failure.waitFor();
  const [value, floor] = [failure.getByText("-1", { exact: true }), bar(page)];
  const gap = async () => {
    const [above, below] = [await value.boundingBox(), await floor.boundingBox()];
    return above && below && below.y - above.y - above.height;
  };
  await expect.poll(gap).toBeGreaterThan(0);
  await button(bar(page), "Sign out").click();
  const saved = await download(page, button(page.getByRole("dialog"), "Save my work"));
  expect(saved.buffer.toString()).toContain("row * 3 - col");
});

it("plays the class's bots against each other, with a table and replays", async () => {
  const server = await startClassServer({ site: site.folder });
  const bots = [
    program("choose_move/solution.ts"),
    program("choose_move/solution.py"),
    { language: "python", source: "def choose_move(board, color):\n    raise ValueError('by Cy')\n" },
  ] as const;
  const { id, code, cards } = await server.addClass(["Ana", "Ben", "Cy", "Di"]);
  for (const [index, { language, source }] of bots.entries()) {
    const versions = [{ id: "v1", at: 1, source, reason: "edit" as const }];
    await call(await server.signIn(code, cards[index].code), "sync", {
      entries: {
        [keys.draft({ exercise: "choose_move" }, language)]: { kind: "draft", versions, checks: [] },
      },
    });
  }
  const page = await newComputer();
  await page.goto(server.teacherLink);
  await page.locator(`a[href*="${id}"]`).click();
  await button(page, "Tournament").click();
  await page.getByText("3 bots are ready.").waitFor();
  await button(page, "Start the tournament").click();
  await page.locator(".tournament[data-state=finished]").waitFor();
  const rows = page.locator(".tournament-table tbody tr");
  // The two model solutions play alike, so each wins with the same colour.
  expect(await rows.locator("td:nth-of-type(2)").allTextContents()).toEqual(["75%", "75%", "0%"]);
  expect(await rows.last().innerText()).toMatch(/Cy.*4 forfeits/s);
  await rows.first().getByRole("button", { name: /wins/ }).first().click();
  await page.locator(".tournament-replay .disc-board").waitFor();
  await inspect(page, "tournament");
  await page.getByLabel("Hide names").check();
  expect(await page.locator(".tournament").innerText()).not.toMatch(/\b(Ana|Ben|Cy)\b/);
});

it("asks nothing of a class server from the static site", async () => {
  const page = await site.open(PAGE);
  expect(await check(page, RIGHT)).toBe("passed");
  expect(await bar(page).count()).toBe(0);
  await page.goto(site.url("teach/live/index.html"));
  await page.locator("[data-ready]").getByText("It needs the class server.").waitFor();
  expect(site.server.requests.filter((path) => /\/api\/|class\.css/.test(path))).toEqual([]);
});
