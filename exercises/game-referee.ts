import { runProgram } from "boardwork/testing";
import { assert, expect } from "vitest";

/** Given these answers, the program reads them all and prints just these lines. */
export async function expectRun(typed: (string | number)[], wanted: string[]) {
  const { lines, answers } = await runProgram(typed.map(String));
  expect(lines).toEqual(wanted);
  assert(answers.length === typed.length, "The program ended too soon. It should have asked again.");
}

/** The rest of each line that starts with the label, in small letters. Signs in front of it are only decoration. */
export function labelled(lines: string[], label: string): string[] {
  return lines.flatMap((line) => {
    const text = line.toLowerCase().replace(/^[^\p{L}\p{N}]+/u, "");
    return text.startsWith(label.toLowerCase()) ? text.slice(label.length).trim() : [];
  });
}

export interface Referee {
  /** Reads what the game has shown since the last move. */
  read(lines: string[]): void;
  isOver(): boolean;
  /** The player's next move, or nothing if the test has seen enough. */
  move(): string | number | undefined;
}

const ENOUGH = new Error("The test has seen enough.");

/** Plays one game of a project, which may also ask for a name at the start and offer another game at the end. */
export async function play(referee: Referee, seed: number) {
  let [linesRead, moves, named, declined] = [0, 0, false, false];
  const answer = (printed: string, question: string) => {
    const lines = (printed + question).split("\n");
    const asked = lines.findLast((line) => line.trim()) ?? "";
    linesRead += lines.length;
    referee.read(lines);
    if (referee.isOver()) {
      assert(
        !declined && /again|otra (vez|partida)|de nuevo/i.test(asked),
        "The game is over, but the program asks for more.",
      );
      declined = true;
      return "no";
    }
    if (
      moves === 0 &&
      !named &&
      /\b(name|nombre|llamas)\b/i.test(asked) &&
      !/\b(letter|letra)\b/i.test(asked)
    ) {
      named = true;
      return "Ada";
    }
    moves++;
    const move = referee.move();
    if (move === undefined) throw ENOUGH;
    return `${move}`;
  };
  try {
    const { conversation } = await runProgram(answer, { seed });
    if (!declined) referee.read(conversation.slice(linesRead));
    return true;
  } catch (thrown) {
    if (thrown !== ENOUGH) throw thrown;
    return false;
  }
}
