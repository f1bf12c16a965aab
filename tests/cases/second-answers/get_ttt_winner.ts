const MASKS = [0o700, 0o070, 0o007, 0o444, 0o222, 0o111, 0o421, 0o124];

export const getTttWinner = (board: string[][]) =>
  ["X", "O"].find((mark) => {
    const bits = board.flat().reduce((sum, square) => sum * 2 + Number(square === mark), 0);
    return MASKS.some((mask) => (bits & mask) === mask);
  }) ?? "N";
