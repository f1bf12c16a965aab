import { expect, it } from "vitest";
import {
  landing,
  newTetris,
  reshape,
  settle,
  shift,
  type Tetris,
  withPiece,
} from "../../src/games/tetris/game.ts";
import { clearRows, rotate } from "../../src/games/tetris/rules.ts";
import type { Language } from "../../src/languages/language.ts";
import { accessibilityFaults } from "./axe.ts";
import { useSite } from "./browser.ts";
import { button, endless, Learner, oneLiner, WIPE_OUT } from "./games.ts";

/** The keys that put each piece as low as it will go, until a row clears. */
function keysToClearARow(start: Tetris): string[][] {
  const pieces: string[][] = [];
  for (let game = start; game.cleared === 0; ) {
    const tries = [0, 1, 2, 3].flatMap((turns) =>
      Array.from({ length: 12 }, (_, index) => {
        const across = index - 5;
        let moved = game;
        for (let turn = 0; turn < turns; turn++) moved = reshape(moved, rotate(moved.piece.shape)) ?? moved;
        for (let step = 0; step < Math.abs(across); step++)
          moved = shift(moved, [0, Math.sign(across)]) ?? moved;
        const landed = { ...moved, piece: landing(moved) };
        const well = withPiece(landed.well, landed.piece);
        const depth = well.reduce((sum, cells, row) => sum + row * cells.filter(Boolean).length, 0);
        const holes = well.flatMap((cells, row) =>
          cells.filter((cell, col) => !cell && well[row - 1]?.[col]),
        ).length;
        const keys = [
          ...Array(turns).fill("ArrowUp"),
          ...Array(Math.abs(across)).fill(across < 0 ? "ArrowLeft" : "ArrowRight"),
        ];
        return { keys: [...keys, "Space"], worth: depth - 10 * holes, next: settle(landed, clearRows(well)) };
      }),
    );
    const best = tries.reduce((one, other) => (other.worth > one.worth ? other : one));
    pieces.push(best.keys);
    game = best.next;
  }
  return pieces;
}

/** Declares the tests that play each game to its end on a learner's code in one language. */
export function testWholeGames(language: Language): void {
  const site = useSite();
  const over = language === "python" ? "http" : "file";

  it("tic-tac-toe shows a bug, pauses on a hang, and plays to the end", async () => {
    const learner = await Learner.at(site, language, "tic-tac-toe", { over });
    const { game } = learner;
    await learner.write("get_ttt_winner", oneLiner(language, "get_ttt_winner", 'return "O"', 'return "O";'));
    await learner.switchOn("get_ttt_winner");
    await learner.press("row 0, column 0");
    expect(await learner.status()).toBe("The computer wins as O.");

    await learner.write("get_ttt_winner", endless(language, "get_ttt_winner"));
    await learner.reload();
    await learner.press("Two players");
    await button(game, "row 0, column 1").click();
    await game.getByLabel("Show each square's value").check();
    await learner.settled();
    expect(await learner.pause()).toContain("get_ttt_winner was still running");
    expect(await learner.pause()).toContain('get_ttt_winner([[" ", "X", " "]');
    await learner.press("Step through it");
    await game.getByRole("slider", { name: "Step" }).waitFor();
    expect(await accessibilityFaults(learner.page)).toEqual([]);
    await learner.press("Carry on with the built-in rule");
    expect(await learner.status()).toBe("O to move.");
    expect(await learner.rule("get_ttt_winner").getAttribute("data-choice")).toBe("built-in");

    await learner.pass("get_ttt_winner");
    await expect.poll(() => learner.rule("get_ttt_winner").getAttribute("data-choice")).toBe(language);
    for (const name of ["value", "best_move"]) {
      await learner.write(name);
      await learner.switchOn(name);
    }
    await learner.press("Perfect");
    await game.getByText("built-in values serve the first two moves").waitFor();
    await learner.press("row 0, column 0");
    expect([await learner.callsOf("best_move"), await learner.callsOf("value")]).toEqual([0, 7]);
    await learner.press("row 0, column 1: empty, value 0 draw");
    await learner.press("row 1, column 0: empty, value −1 O wins");
    expect(await learner.status()).toBe("The computer wins as O.");
    expect(await learner.callsOf("best_move")).toBe(2);
  });

  it("Tetris clears a row and plays to the end, shows a bug, and pauses on a hang", async () => {
    const learner = await Learner.at(site, language, "tetris", { over });
    const { game, page } = learner;
    const figure = async (name: string) =>
      Number(await game.locator(`[data-figure="${name}"] dd`).innerText());
    const play = async (keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
      await learner.settled();
    };
    for (const name of ["check_and_clear", "rotate_piece"]) {
      await learner.write(name);
      await learner.switchOn(name);
    }
    await page.evaluate("Math.random = () => 0");
    await learner.press("Start");
    await play(Array(4).fill("ArrowUp"));
    for (const keys of keysToClearARow(newTetris(0))) await play(keys);
    expect(await figure("Rows")).toBeGreaterThan(0);
    expect(await learner.callsOf("rotate_piece")).toBeGreaterThan(4);
    await play(["p"]);
    expect(await learner.status()).toBe("Paused");
    await play(["p"]);
    while ((await game.getByText("Game over").count()) === 0) await play(["Space"]);
    const score = await figure("Score");

    const sweep = oneLiner(language, "check_and_clear", 'args[0][19] = [""] * 12', 'args[0][19].fill("");');
    await learner.write("check_and_clear", sweep);
    await learner.write("rotate_piece", endless(language, "rotate_piece"));
    await learner.reload();
    expect([await figure("Best"), await learner.callsOf("check_and_clear")]).toEqual([score, 0]);
    await learner.press("Play again");
    await learner.press("Drop");
    expect(await game.locator(".well > svg > g").first().locator("text").count()).toBeLessThan(4);
    await play(["ArrowUp"]);
    expect(await learner.pause()).toContain("rotate_piece was still running");
    await learner.press("Carry on with the built-in rule");
    await learner.press("Resume");
    expect(await game.locator(".tetris").getAttribute("data-running")).toBe("true");
  });

  it("Reversi plays to the end, shows a bug, and pauses on a hang and on nonsense", async () => {
    const learner = await Learner.at(site, language, "reversi", { over });
    const { game } = learner;
    const rules = [
      "initialize_board",
      "count_discs",
      "is_valid_move",
      "perform_move",
      "has_valid_moves",
      "next_player",
    ];
    await game.getByLabel("Opponent").selectOption("screen");
    for (const exercise of ["reversi_setup", ...rules.slice(2)]) await learner.write(exercise);
    for (const name of rules) await learner.switchOn(name);
    for (const square of WIPE_OUT) await learner.press(`${square}: empty, legal move`);
    expect(await learner.status()).toBe("Black wins, 13 to 0!");
    for (const name of rules) expect(await learner.callsOf(name), name).toBeGreaterThan(0);

    await learner.press("Undo");
    await learner.write("next_player", oneLiner(language, "next_player", "return 7", "return 7;"));
    await learner.write(
      "perform_move",
      oneLiner(
        language,
        "perform_move",
        'args[0][0][0] = "W"; return True',
        'args[0][0][0] = "W"; return true;',
      ),
    );
    await learner.reload();
    expect(await learner.callsOf("is_valid_move")).toBe(0);
    await learner.press("Carry on");
    await learner.press("c5: empty, legal move");
    expect(await learner.pause()).toContain("next_player returned 7");
    await learner.press("Carry on with the built-in rule");
    expect(await button(game, /^(a1: white|c5: empty)/).count()).toBe(2);

    await learner.write("perform_move", endless(language, "perform_move"));
    await learner.reload();
    await learner.press("Undo");
    await learner.press("c5: empty, legal move");
    expect(await learner.pause()).toContain("perform_move was still running");
    await learner.pass("perform_move");
    await learner.rule("perform_move").getByText("Passed", { exact: true }).waitFor();
    await learner.press("Try my code again");
    expect(await learner.status()).toBe("Black wins, 13 to 0!");
  });
}
