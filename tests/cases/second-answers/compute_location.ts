export const computeLocation = (row: number, col: number) => parseInt(`${row}${col}`, 3);
