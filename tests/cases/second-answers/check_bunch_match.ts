const checkBunchMatch = (items: string[], wanted: string) => !items.some((item) => item !== wanted);
