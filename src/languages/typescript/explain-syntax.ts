import type { ProgramError } from "../program.ts";
export function explainSyntax(_e: ProgramError, _s: string): Partial<ProgramError> {
  return {};
}
