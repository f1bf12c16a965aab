const DISCS: Record<number, string> = { 27: "○", 28: "●", 35: "●", 36: "○" };
const newCells = () => Array.from({ length: 64 }, (_, index) => DISCS[index] ?? "・");
