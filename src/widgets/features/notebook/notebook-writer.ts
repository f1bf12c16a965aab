import { buildsOn, type Copy } from "../../../progress/entry.ts";
import { keys } from "../../../progress/keys.ts";
import { isNotebook, NOTEBOOKS, type Notebook } from "../../../progress/notebook/notebook.ts";
import { changedPart, withBoth } from "../../../progress/notebook/part.ts";
import type { Store } from "../../store/store.ts";

/** The longest that the database and other tabs wait for a change that only the journal has. */
const LONGEST_HOLD = 3000;

interface Held {
  id: string;
  /** The last copy that was written whole. */
  base: Copy;
  since: Notebook;
  now: Notebook;
  part: Notebook;
}

/** Saves changes to notebooks. A keystroke or a result costs the writing of its cell, and the whole follows soon. */
export class NotebookWriter {
  readonly #store: Store;
  #last: Held | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(store: Store) {
    this.#store = store;
    store.subscribe(() => this.#takeInTheirs());
  }

  /** `before` is the notebook as the store has it. */
  write(id: string, before: Notebook, now: Notebook): void {
    const store = this.#store;
    const held = this.#held?.id === id && this.#held.now === before ? this.#held : undefined;
    if (!held) this.release();
    const base = held?.base ?? this.#copies(id).find(({ value }) => value === before);
    const since = held?.since ?? before;
    const part = changedPart(since, now);
    const put = () => store.work.putDocument(NOTEBOOKS, id, now);
    if (!base || !part) {
      put();
      return;
    }
    this.#last = { id, base, since, now, part };
    this.#timer ??= setTimeout(() => this.release(), LONGEST_HOLD);
    store.hold(put, part);
  }

  /** Writes the whole of what is held. */
  release(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    if (this.#held) void this.#store.saved();
  }

  get #held(): Held | undefined {
    return this.#last && this.#store.holds(keys.document(NOTEBOOKS, this.#last.id)) ? this.#last : undefined;
  }

  #copies(id: string): Copy[] {
    return this.#store.work.copies(keys.document(NOTEBOOKS, id));
  }

  /** Another tab cannot know of what is held, so its writing elsewhere in the notebook is no reason for two versions. */
  #takeInTheirs(): void {
    if (!this.#held) return;
    const { id, base, since, now, part } = this.#held;
    const ours = this.#copies(id).find(({ value }) => value === now);
    const theirs = this.#copies(id).find((copy) => copy !== ours && buildsOn(copy, base));
    if (!ours || !theirs) return;
    const both = isNotebook(theirs.value) && withBoth(since, part, theirs.value);
    if (both) this.#store.work.putDocument(NOTEBOOKS, id, both, [ours, theirs]);
    else this.release();
  }
}
