const neighbours = (x: number, y: number) =>
  new Map(
    ["dr", "dn", "dl", "rt", "", "lt", "ur", "up", "ul"]
      .map((name, i) => [name, [x + 1 - (i % 3), y + 1 - Math.floor(i / 3)]] as const)
      .filter(([name, spot]) => name && spot.every((n) => n >= 0 && n < 8)),
  );
