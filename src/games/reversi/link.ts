// A game as text for the end of a link: `#game=<version>-<moves>-<checksum>`.
import type { Spot } from "../grid.ts";
import { readMoves, replay, type Stage, writeMoves } from "./record.ts";

const VERSION = 1;

export type LinkReading = { stages: Stage[] } | { problem: "damaged" | "newer" };

export function writeLink(moves: Spot[]): string {
  const text = writeMoves(moves);
  return `#game=${VERSION}-${text}-${checksum(text)}`;
}

/** Reads a whole link or just its end. Text that was never a game link gives nothing. */
export function readLink(link: string): LinkReading | undefined {
  if (!/#game/i.test(link)) return undefined;
  // Mail programs fold long lines, and sentences put stops and brackets after a link.
  const match = /#game=(\d+)-(?:(\w*)-(\w{4})\W*$)?/.exec(link.toLowerCase().replace(/\s/g, ""));
  const [, version, text = "", sum] = match ?? [];
  if (Number(version) > VERSION) return { problem: "newer" };
  const moves = Number(version) === VERSION && sum === checksum(text) ? readMoves(text) : undefined;
  const stages = moves && replay(moves);
  return stages ? { stages } : { problem: "damaged" };
}

/** A game cut short is still a legal game, so legality alone would not show the damage. */
function checksum(text: string): string {
  const largestPrimeInFourDigits = 1_679_609;
  let sum = 1;
  for (const character of text) sum = (sum * 131 + character.charCodeAt(0)) % largestPrimeInFourDigits;
  return sum.toString(36).padStart(4, "0");
}
