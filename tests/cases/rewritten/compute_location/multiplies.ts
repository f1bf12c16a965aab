const compute_location = (r: number, c: number) => {
  const area = c * r;
  return area;
};
