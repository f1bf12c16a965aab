import type { ProgramError } from "../program.ts";
import type { Miss } from "./scope.ts";
export function explainError(_e: ProgramError, _s: string, _n: string[], _m?: Miss): Partial<ProgramError> {
  return {};
}
