function checkAndClear(well: string[][]) {
  const kept = well.filter((row) => !checkRowComplete(row));
  const fresh = Array.from({ length: well.length - kept.length }, () => well[0].map(() => ""));
  well.splice(0, well.length, ...fresh, ...kept);
  console.log(well.map((row) => row.map((cell) => cell || "_").join("")).join("\n"));
}
