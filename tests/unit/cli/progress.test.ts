import { expect, it, onTestFinished, vi } from "vitest";
import { showProgress } from "../../../src/cli/grade/progress.ts";

function pipedLines(): string[] {
  const lines: string[] = [];
  vi.useFakeTimers();
  const write = vi.spyOn(process.stderr, "write").mockImplementation((text) => lines.push(String(text)) > 0);
  onTestFinished(() => {
    write.mockRestore();
    vi.useRealTimers();
  });
  return lines;
}

it("logs long marking every ten seconds, and moves even while one student takes long", () => {
  const lines = pipedLines();
  const progress = showProgress(2);
  for (const step of [progress.checked, progress.checked, progress.advance]) {
    step();
    vi.advanceTimersByTime(10_000);
  }
  progress.advance();
  progress.end();
  vi.advanceTimersByTime(10_000);
  expect(lines.map((line) => line.slice(27))).toEqual([
    "0 of 2 marked, 1 program run\n",
    "0 of 2 marked, 2 programs run\n",
    "1 of 2 marked, 2 programs run\n",
    "2 of 2 marked, 2 programs run\n",
  ]);
});

it("logs nothing for marking that is soon over", () => {
  const lines = pipedLines();
  const progress = showProgress(1);
  progress.advance();
  progress.end();
  expect(lines).toEqual([]);
});
