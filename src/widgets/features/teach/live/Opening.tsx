import { t } from "../../../../text/translate.ts";
import { Trouble } from "../server/Trouble.tsx";
import { LiveHeading } from "./LiveHeading.tsx";

export function Opening({ error }: { error?: unknown }) {
  return (
    <div class="stack live-narrow">
      <LiveHeading />
      {error ? (
        <Trouble error={error} />
      ) : (
        <p class="empty">
          <span class="spinner" /> {t("Opening the class…")}
        </p>
      )}
    </div>
  );
}
