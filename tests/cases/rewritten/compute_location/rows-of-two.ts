const WIDTH = 2;
const computeLocation = (y: number, x: number) => x + WIDTH * y;
