const initializeBoard = () =>
  ["EE", "EE", "EE", "WB", "BW", "EE", "EE", "EE"].map((middle) => [...`EEE${middle}EEE`]);
const getOppositeColor = (color: string) => "BW".replace(color, "");
const countDiscs = (board: string[][]) => ["B", "W"].map((color) => board.join().split(color).length - 1);
