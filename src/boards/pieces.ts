import type { BoardKind, Square } from "./board.ts";

/** The side of one square, in the drawing's own units. */
export const UNIT = 40;

export const BLOCK_COLOURS: Record<string, string> = {
  I: "#5cc8d7",
  J: "#7f9ff0",
  L: "#f2a154",
  O: "#f0d05a",
  S: "#7cc77a",
  T: "#bf93e0",
  Z: "#ee8078",
};

export const MONO = "font-family:var(--font-mono,ui-monospace,monospace)";
const LONGEST_TEXT = 10;

export function escapeText(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** What one square holds, as SVG elements that fill a box of `UNIT` by `UNIT`. */
export function drawSquare(kind: BoardKind, square: Square, spelt = false): string {
  const ink = kind === "reversi" ? "#fff" : "currentColor";
  if (spelt) return drawText(square.source, ink);
  if (square.holds === "text") return drawText(square.shows, ink);
  const piece = square.holds === "piece" ? drawPiece(kind, square.shows) : "";
  // A number grid keeps its numbers in sight, or it would look just like a letter grid.
  if (!/^\d$/.test(square.source)) return piece;
  return `${piece}<text x="2.5" y="8.5" font-size="8" fill="currentColor" style="${MONO}">${square.source}</text>`;
}

export function drawPiece(kind: BoardKind, piece: string): string {
  if (kind === "tetris") {
    return (
      `<rect x="1" y="1" width="38" height="38" rx="5" fill="${BLOCK_COLOURS[piece]}" stroke="#0005"/>` +
      `<path d="M6 5.5H34" stroke="#fff8" stroke-width="3" stroke-linecap="round"/>` +
      `<text x="20" y="28.5" text-anchor="middle" font-size="22" font-weight="700" fill="#1d1b16" style="${MONO}">${piece}</text>`
    );
  }
  if (kind === "reversi") {
    const [face, shine] = piece === "B" ? ["#1b1b1d", "#ffffff38"] : ["#f8f5ec", "#00000014"];
    return (
      `<circle cx="20" cy="21.4" r="16" fill="#0005"/><circle cx="20" cy="20" r="16" fill="${face}"/>` +
      `<circle cx="20" cy="20" r="12.5" fill="none" stroke="${shine}" stroke-width=".8"/>`
    );
  }
  const pen = 'fill="none" stroke-width="3.6" stroke-linecap="round" pathLength="1"';
  return piece === "X"
    ? `<path d="M11 10.5Q19 19 29.5 29.5M29 10.5Q19 20 10.5 29.5" ${pen} style="stroke:var(--board-x,#c8553d)"/>`
    : `<circle cx="20" cy="20" r="10.2" ${pen} style="stroke:var(--board-o,#3d7ebf)"/>`;
}

function drawText(text: string, ink: string): string {
  const letters = [...text];
  const shown = letters.length > LONGEST_TEXT ? [...letters.slice(0, LONGEST_TEXT - 1), "…"] : letters;
  const size = Math.min(17, 58 / Math.max(1, shown.length));
  const place = `x="20" y="${(20 + size * 0.35).toFixed(1)}" text-anchor="middle" font-size="${size.toFixed(1)}"`;
  const visible = shown.join("").replace(/^" +"$/, (spaces) => spaces.replaceAll(" ", "␣"));
  return `<text ${place} fill="${ink}" style="${MONO}">${escapeText(visible)}</text>`;
}
