import { describe, expect, it } from "vitest";
import { readMoves } from "../../src/games/reversi/record.ts";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { button, Learner } from "../support/games.ts";

const site = useSite();

describe("Reversi on the built-in rules", () => {
  it("is played by keyboard, announces a pass, undoes, and is still there after a reload", async () => {
    const learner = await Learner.at(site, "python", "reversi", { colorScheme: "dark" });
    const { game, page } = learner;
    await learner.press("d3: empty, legal move");
    expect(await game.locator(".move-list li").count()).toBe(2);
    await learner.press("Undo");
    expect(await game.locator(".move-list").innerText()).toBe("No moves yet.");

    await game.getByLabel("Opponent").selectOption("screen");
    await button(game, "a1:").focus();
    let at = [0, 0];
    for (const spot of readMoves("d3c3b3b2f5a3a1c1") ?? []) {
      for (const [axis, back, on] of [
        [0, "ArrowUp", "ArrowDown"],
        [1, "ArrowLeft", "ArrowRight"],
      ] as const) {
        const steps = spot[axis] - (at[axis] ?? 0);
        for (let step = 0; step < Math.abs(steps); step++) await page.keyboard.press(steps < 0 ? back : on);
      }
      await page.keyboard.press("Enter");
      await learner.settled();
      at = spot;
    }
    const passing = "Black has no move, and passes. White to move.";
    expect(await page.locator("#announcements p").last().textContent()).toBe(
      `White plays c1. Black 8, White 4. ${passing}`,
    );
    await learner.reload();
    expect(await learner.status()).toBe(passing);
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  it("is played by link, which never replaces the friend's own game", async () => {
    const [mio, ben] = [
      await Learner.at(site, "python", "reversi"),
      await Learner.at(site, "python", "reversi"),
    ];
    const linkOf = ({ game }: Learner) => game.getByLabel("Send this link").inputValue();
    await ben.press("c4: empty, legal move");
    await mio.game.getByLabel("Opponent").selectOption("link");
    await mio.press("f5: empty, legal move");
    const link = await linkOf(mio);

    await ben.page.goto(link.slice(0, -3));
    expect(await ben.game.getByRole("alert").innerText()).toContain("That link is damaged");
    await ben.page.goto(link);
    await ben.game.getByText("You are White").waitFor();
    await ben.press("d6: empty, legal move");
    await ben.reload();
    await mio.game.getByLabel("Paste a link").fill(await linkOf(ben));
    await mio.press("Open");
    await button(mio.game, "d6: white, last move").waitFor();
    await ben.press("Back to my own game");
    await ben.game.locator(".move-list li", { hasText: "c4" }).waitFor();
  });
});

it("the preview shows the learner's page, keeps it, and lets it load, run and open nothing", async () => {
  const learner = await Learner.at(site, "python", "reversi-online", { hasTouch: true, isMobile: true });
  const { game, page } = learner;
  const preview = page.frameLocator(".web-preview iframe");
  const probe = site.url("probe");
  await game.getByRole("textbox", { name: "Your page's HTML" }).fill(`<h1>Mine</h1><div id="board"></div>
    <meta http-equiv="refresh" content="0;url=${probe}"><link rel="stylesheet" href="${probe}"><iframe src="${probe}"></iframe>
    <img src="${probe}" onerror="document.body.remove()"><script>document.body.remove()</script>
    <a href="${probe}">Away</a><form action="${probe}"><button>Send</button></form>`);
  await learner.press("CSS");
  await game
    .getByRole("textbox", { name: "Your page's CSS" })
    .fill(`@import "${probe}"; h1 { color: rgb(1, 2, 3); background: url(${probe}) }`);
  await learner.reload();
  await preview.getByText("Away").click();
  await preview.getByText("Send").click();
  await preview.getByRole("button", { name: "Row 2, column 3" }).click();
  await preview.getByRole("button", { name: "Row 2, column 3: black" }).waitFor();
  expect(await preview.getByText("Mine").evaluate((heading) => getComputedStyle(heading).color)).toBe(
    "rgb(1, 2, 3)",
  );
  expect(site.server.requests.filter((request) => JSON.stringify(request).includes("probe"))).toEqual([]);
});
