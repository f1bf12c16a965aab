export { newId } from "../../progress/entry.ts";
export type { Owner } from "../../progress/keys.ts";
export type { ExerciseState, SavedDocument, Work } from "../../progress/work.ts";
export { type Collection, type Draft, useCollection, useDraft, usePreferences, useWork } from "./hooks.ts";
export { pageStore } from "./page-store.ts";
