const average = (a: number, b: number, c: number) => a / 3 + b / 3 + c / 3;
