const show = (well: string[][]) =>
  console.log(well.map((level) => level.map((block) => (block ? block : "_")).join("")).join("\n"));

const checkAndClear = (well: string[][]) => {
  const [tall, wide] = [well.length, well[0].length];
  const blank = (length = wide) => Array.from({ length }, () => "");
  let y = tall;
  while (y--) {
    if (well[y].includes("")) continue;
    for (let above = y; above > 0; above--) well[above] = well[above - 1];
    well[0] = blank();
  }
  show(well);
};
