import { useState } from "preact/hooks";
import type { Person } from "../../../classroom/formats/gradebook.ts";
import { readRoster } from "../../../classroom/roster.ts";
import { counted } from "../../../classroom/wording.ts";
import { announce } from "../../page/announce.ts";
import { bytesOf } from "../../page/bytes-of.ts";
import { Dialog } from "../../page/Dialog.tsx";
import { FileButton } from "../../page/FileButton.tsx";
import { changeCover, otherRosters } from "../kept.ts";
import { useRefusal } from "../use-refusal.tsx";
import type { Desk } from "./use-gradebook.ts";

export function ClassList({ desk: { id, book } }: { desk: Desk }) {
  const [open, setOpen] = useState(false);
  const [attempt, refusal] = useRefusal();
  const { roster } = book;
  const shown = roster.map(({ name, ids }) => [name, ...ids].join("\t")).join("\n");

  function keep(people: Person[]): void {
    changeCover(id, () => ({ roster: people }));
    announce(`The class list has ${counted(people.length, "student")}.`);
    setOpen(false);
  }

  function keepTyped(text: string): void {
    if (text === shown) setOpen(false);
    else keep(text.trim() === "" ? [] : readRoster(new TextEncoder().encode(text), "The list"));
  }

  return (
    <>
      <button type="button" class="button small" onClick={() => setOpen(true)}>
        {roster.length > 0 ? `Class list (${roster.length})` : "Add a class list"}
      </button>
      <Dialog open={open} title="Class list" onClose={() => setOpen(false)}>
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            const text = event.currentTarget.querySelector("textarea")?.value ?? "";
            void attempt(() => keepTyped(text));
          }}
        >
          <p>With a list, the table follows its order and shows who has not handed in.</p>
          <label class="field">
            Paste the names, one on each line
            <textarea rows={8} spellcheck={false} defaultValue={shown} />
          </label>
          {refusal}
          <div class="row">
            <button type="submit" class="button primary">
              Use this list
            </button>
            <FileButton
              accept=".csv,.tsv,.txt"
              onFiles={([file]) =>
                file && attempt(async () => keep(readRoster(await bytesOf(file), file.name)))
              }
            >
              Open a roster file
            </FileButton>
            {open &&
              otherRosters(id).map(({ title, people }) => (
                <button key={title} type="button" class="button quiet" onClick={() => keep(people)}>
                  Use the list from “{title}” ({people.length})
                </button>
              ))}
          </div>
          <p class="help">A gradebook exported from Canvas or Moodle works as a roster file.</p>
        </form>
      </Dialog>
    </>
  );
}
