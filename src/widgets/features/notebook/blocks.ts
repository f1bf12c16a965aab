import { newId } from "../../../progress/entry.ts";
import type { NotebookCell } from "../../../progress/notebook/notebook.ts";

const BLOCK_CELLS = 20;

/** Neighbouring cells, which the page draws or skips together. */
export interface Block {
  key: string;
  /** The index of its first cell. */
  start: number;
  cells: NotebookCell[];
}

/**
 * Gives the way to divide a notebook after each change. A cell that changes block loses its editor's undo history, so
 * each stays where it was if it can, and a new one joins the cell above.
 */
export function blockDivider(): (cells: NotebookCell[]) => Block[] {
  const homes = new Map<string, string>();
  return (cells) => {
    const lastKnown = cells.findLastIndex(({ id }) => homes.has(id));
    const blocks = new Map<string, Block>();
    let block: Block | undefined;
    cells.forEach((cell, start) => {
      const home = homes.get(cell.id);
      const hasOwn = home !== undefined && home !== block?.key && !blocks.has(home);
      if (!block || hasOwn || (start > lastKnown && block.cells.length >= BLOCK_CELLS)) {
        // A new first cell joins the one below.
        const key = home ?? (block ? undefined : homes.get(cells[1]?.id ?? "")) ?? newId();
        block = { key, start, cells: [] };
        blocks.set(key, block);
      }
      block.cells.push(cell);
      if (home !== block.key) homes.set(cell.id, block.key);
    });
    return [...blocks.values()];
  };
}
