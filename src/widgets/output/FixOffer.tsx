import type { Fix } from "../../languages/program.ts";
import { Words } from "./Words.tsx";

export function FixOffer({ fix, onFix, disabled }: { fix: Fix; onFix(fix: Fix): void; disabled?: boolean }) {
  return (
    <p class="fix-offer">
      <button type="button" class="button small" disabled={disabled} onClick={() => onFix(fix)}>
        Fix it
      </button>
      <span>
        <Words text={fix.label} />
      </span>
    </p>
  );
}
