// Gradebooks keep these hashes as keys, so how they are made must never change.
export { fingerprint } from "../grading/fingerprint.ts";
