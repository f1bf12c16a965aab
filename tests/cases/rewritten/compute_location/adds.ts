export function computeLocation(...steps: number[]) {
  return steps.reduce((sum, step) => sum + step, 0);
}
