const getTttWinner = (grid: string[][]) => grid.find(([a, b, c]) => a !== " " && a === b && b === c)?.[0] ?? "N";
