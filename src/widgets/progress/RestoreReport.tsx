import { counted } from "../../classroom/wording.ts";
import { parseDocumentKey } from "../../progress/keys.ts";
import { IMPORTS } from "../../progress/notebook/notebook.ts";
import { type Change, chooseSide, type Restoration, sideInUse } from "../../progress/restore.ts";
import type { Writer } from "../../progress/writer.ts";
import { announce } from "../page/announce.ts";
import { describeKey, type OutlineLesson } from "./outline.ts";

interface Props {
  restoration: Restoration;
  lessons: OutlineLesson[];
  work: Writer;
}

const OUTCOMES: Record<Change["outcome"], string> = {
  added: "Added",
  updated: "Updated: the file's was newer",
  kept: "Left as it was: yours was newer",
};

/** Longer lists, such as a class's marks, are summed up. */
const MOST_ROWS = 60;

const shown = ({ changes }: Restoration) =>
  changes.filter(({ key }) => parseDocumentKey(key)?.collection !== IMPORTS);
const isReversible = (change: Change) => change.outcome !== "added" || !parseDocumentKey(change.key);

export function restorationWords(restoration: Restoration): string {
  const count = (outcome: Change["outcome"]) =>
    shown(restoration).filter((one) => one.outcome === outcome).length;
  const [added, updated, kept, records] = [
    count("added"),
    count("updated"),
    count("kept"),
    restoration.records.length,
  ];
  const parts = [
    added > 0 && `${counted(added, "piece")} of work added`,
    updated > 0 && `${updated} updated`,
    kept > 0 && `${kept} left because yours was newer`,
    records > 0 && `${counted(records, "record")} of checks, hints and finished lessons brought up to date`,
  ].filter(Boolean);
  if (parts.length === 0) return `Everything in ${restoration.file} is already here. Nothing changed.`;
  return `Restored ${restoration.file}: ${parts.join(", ")}. Nothing was thrown away.`;
}

export function RestoreReport({ restoration, lessons, work }: Props) {
  const changes = shown(restoration);
  const taken = changes.filter((change) => change.outcome !== "kept" && isReversible(change));
  const undone = taken.every((change) => sideInUse(work, change) === "here");
  function turnBack(): void {
    for (const change of taken) chooseSide(work, change, undone ? "file" : "here");
    announce(undone ? "The file's work is in use again." : "Your work is as it was before the restore.");
  }
  if (changes.length === 0) return null;
  return (
    <div class="stack">
      <ul class="progress-rows">
        {changes.slice(0, MOST_ROWS).map((change) => {
          const name = describeKey(change.key, lessons, work);
          const side = sideInUse(work, change);
          const asRestored = side === (change.outcome === "kept" ? "here" : "file");
          const later = { here: "Back as it was", file: "Now using the file's", none: "Edited since" };
          return (
            <li key={change.key}>
              <span>
                {name}{" "}
                <span class="muted">{asRestored ? OUTCOMES[change.outcome] : later[side ?? "none"]}</span>
              </span>
              {isReversible(change) && (
                <button
                  type="button"
                  class="button small"
                  onClick={() => chooseSide(work, change, side === "file" ? "here" : "file")}
                >
                  {side === "file" ? "Use what was here" : "Use the file's"}
                  <span class="visually-hidden"> for {name}</span>
                </button>
              )}
            </li>
          );
        })}
        {changes.length > MOST_ROWS && <li class="muted">and {changes.length - MOST_ROWS} more</li>}
      </ul>
      {taken.length > 0 && (
        <div class="row">
          <button type="button" class="button small" onClick={turnBack}>
            {undone ? "Redo this restore" : "Undo this restore"}
          </button>
        </div>
      )}
    </div>
  );
}
