const checkAndClear = (well: string[][]) => {
  const [tall, wide] = [well.length, well[0].length];
  well.splice(0, tall, ...well.filter((level) => level.includes("")));
  while (well.length < tall) well.unshift(Array(wide).fill(""));
  well.forEach((level) => console.log(level.map((block) => (block === " " ? "_" : block)).join("")));
};
