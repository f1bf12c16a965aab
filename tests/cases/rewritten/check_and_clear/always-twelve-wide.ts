const show = (well: string[][]) =>
  console.log(well.map((level) => level.map((block) => (block ? block : "_")).join("")).join("\n"));

const checkAndClear = (well: string[][]) => {
  const [tall, wide] = [well.length, well[0].length];
  const blank = (length = wide) => Array.from({ length }, () => "");
  well.splice(0, tall, ...well.filter((level) => level.includes("")));
  while (well.length < tall) well.unshift(blank(12));
  show(well);
};
