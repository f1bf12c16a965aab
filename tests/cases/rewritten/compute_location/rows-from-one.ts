const compute_location = (y: number, x: number) => 3 * y + x - 4;
