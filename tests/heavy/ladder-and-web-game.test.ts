import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { readMoves } from "../../src/games/reversi/record.ts";
import { EXTENSIONS, LANGUAGES } from "../../src/languages/language.ts";
import { accessibilityFaults } from "../support/axe.ts";
import { useSite } from "../support/browser.ts";
import { button, Learner, oneLiner, solutionOf, WIPE_OUT } from "../support/games.ts";

const site = useSite();

describe.each(LANGUAGES)("on a learner's %s", (language) => {
  it("the ladder is climbed, and says why an illegal or late move lost", async () => {
    const learner = await Learner.at(site, language, "ladder");
    const { game } = learner;
    await learner.write(
      "choose_move",
      oneLiner(language, "choose_move", "return corner_move(*args)", "return corner_move(...args);"),
    );
    await learner.switchOn("choose_move");
    await learner.press(/^2$/);
    await learner.press("Climb the ladder");
    expect(await learner.status()).toMatch(/^Your bot beat \d of 5 rungs/);
    expect(await button(game, /against .*: (won|drawn|lost) \d+ to \d+/).count()).toBe(10);
    await learner.press("Game 2 against Alpha-beta 4");
    await game.getByRole("slider").fill("0");
    await game.getByText("The start. Black 2, White 2.").waitFor();
    expect(await accessibilityFaults(learner.page)).toEqual([]);

    await learner.write("choose_move", oneLiner(language, "choose_move", "return (3, 3)", "return [3, 3];"));
    await learner.reload();
    await learner.press(/^2$/);
    await learner.press("Climb the ladder");
    expect(await game.locator('[data-count="lost"]').allInnerTexts()).toEqual(["2", "2", "2", "2", "2"]);
    expect(await learner.pause()).toContain(
      "choose_move returned [3, 3]. The game needs a legal move, not one which is already taken.",
    );

    // Python's `while True` is proved endless at once, and would lose every game before Stop could be pressed.
    await learner.write(
      "choose_move",
      oneLiner(language, "choose_move", "for lap in range(10**12): pass", "while (true) {}"),
    );
    await learner.reload();
    await learner.press(/^30$/);
    await button(game, "Climb the ladder").click();
    await game.getByText("Too late: a bot has one second").waitFor();
    await learner.press("Stop");
    await game.getByText("Stopped.").waitFor();
  });

  it("the web game plays to the end through the routes, and goes home", async () => {
    const learner = await Learner.at(site, language, "reversi-online", {
      over: language === "python" ? "file" : "http",
    });
    const { game, page } = learner;
    const preview = page.frameLocator(".web-preview iframe");
    await learner.write("reversi_routes");
    for (const name of ["initialize_game", "play_move"]) await learner.switchOn(name);
    await preview.getByRole("button", { name: "New game" }).press("Enter");
    await game.getByText("GET /initialize-board 200 OK").waitFor();
    await preview.getByRole("button", { name: "Row 0, column 0" }).press("Enter");
    await preview.getByText("Not there!").waitFor();
    for (const [row, col] of readMoves(WIPE_OUT.join("")) ?? []) {
      await preview.getByRole("button", { name: `Row ${row}, column ${col}: empty` }).press("Enter");
      await preview
        .getByRole("button", { name: new RegExp(`Row ${row}, column ${col}: (black|white)`) })
        .waitFor();
    }
    expect(await preview.locator("#status").innerText()).toBe("Game over.");
    expect(await game.locator(".web-exchanges li").first().innerText()).toMatch(
      /POST \/perform-move {"row":4,"col":2}.*"next_player": null/s,
    );
    expect(await learner.callsOf("play_move")).toBe(10);

    const [download] = await Promise.all([page.waitForEvent("download"), learner.press("Take it home")]);
    const routes = unzipSync(readFileSync(await download.path()))[
      `my-reversi/routes.${EXTENSIONS[language]}`
    ];
    expect(strFromU8(routes ?? new Uint8Array())).toContain(solutionOf("reversi_routes", language));
  });
});
