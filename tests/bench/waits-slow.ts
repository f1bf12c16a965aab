import { measureWaits } from "./rig/waits.ts";

/** A learner's waits with the CPU slowed four times and a 10 Mbit/s link. */
export default (): Promise<void> => measureWaits(true);
