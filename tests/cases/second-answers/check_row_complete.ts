const checkRowComplete = (row: string[]) => row.every(Boolean);
