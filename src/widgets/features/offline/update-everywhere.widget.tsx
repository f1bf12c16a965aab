import { useEffect, useState } from "preact/hooks";
import { announce } from "../../page/announce.ts";
import "../../page/toast.css";
import { t } from "../../../text/translate.ts";
import { takeUpdate, watchForUpdate } from "./updates.ts";

export default function UpdateNotice() {
  const [stage, setStage] = useState<"ready" | "updating">();
  useEffect(() => {
    watchForUpdate(() => setStage("ready"));
    // Someone who installs the course expects it to open on a train.
    addEventListener("appinstalled", () => {
      import("./keep.ts").then(({ keepOffline }) => keepOffline(() => {})).catch(() => {});
    });
  }, []);
  useEffect(() => {
    if (stage) announce(stage === "ready" ? t("A new version of this course is ready.") : t("Updating…"));
  }, [stage]);
  if (!stage) return null;

  function update() {
    if (stage === "updating") return;
    setStage("updating");
    void takeUpdate();
  }

  return (
    <section class="toast no-print" aria-label={t("New version")}>
      <p>
        <strong>{t("A new version of this course is ready.")}</strong> {t("Your work stays as it is.")}
      </p>
      <div class="row">
        <button type="button" class="button primary small" onClick={update}>
          {stage === "ready" ? t("Update now") : t("Updating…")}
        </button>
        {stage === "ready" && (
          <button type="button" class="button quiet small" onClick={() => setStage(undefined)}>
            {t("Later")}
          </button>
        )}
      </div>
    </section>
  );
}
