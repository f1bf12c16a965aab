const computeLocation = (down: number, across: number) => down + across + across + across;
