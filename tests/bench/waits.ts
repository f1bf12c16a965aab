import { measureWaits } from "./rig/waits.ts";

/** A learner's waits on this machine as it is. */
export default (): Promise<void> => measureWaits(false);
