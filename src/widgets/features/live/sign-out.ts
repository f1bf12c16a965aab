import { MEMBERSHIP, membershipOf } from "../../../classroom/live/membership.ts";
import { askClass } from "../../page/class-server.ts";
import { findJournals } from "../../store/journal.ts";
import { wholeEntries } from "../../store/journal-parts.ts";
import type { Store } from "../../store/store.ts";
import type { Connection } from "./connection.ts";
import { hasDamagedWork } from "./join.ts";

/** Sends what there is, from every tab. True if the server has then acknowledged all of it. */
export async function sendEverything(store: Store, connection: Connection): Promise<boolean> {
  for (const { journal } of findJournals(store.course)) {
    if (!journal || journal.profile !== store.profiles?.current) continue;
    const entries = await wholeEntries(journal, store.backend).catch(() => undefined);
    if (!entries) return false;
    store.work.apply(entries);
  }
  await store.loadAll();
  await connection.sendAll();
  // Another tab may have written while that was on its way.
  await store.loadAll();
  const ended = !membershipOf(store.work)?.token;
  return !ended && !connection.backlog.unsent && !(await hasDamagedWork(store).catch(() => true));
}

/** With the server away, the token is only forgotten, which ends its use as well. */
export async function endSignIn(token: string | undefined): Promise<void> {
  if (token) await askClass(token, "signOut", {}, { patience: 3000 }).catch(() => {});
}

/** Every tab starts again as a guest. With `keep`, the student's profile stays, but can no longer reach the server. */
export async function signOut(
  store: Store,
  connection: Connection | undefined,
  keep: boolean,
): Promise<void> {
  const member = membershipOf(store.work);
  connection?.close();
  await endSignIn(member?.token);
  const guest = store.profiles?.all.find(({ id, name }) => name === "" && id !== store.profiles?.current);
  if (member) store.work.setAt(MEMBERSHIP, { ...member, token: undefined });
  if (!keep) await store.removeWork(guest?.id);
  else await store.changeProfiles(guest ? { action: "use", id: guest.id } : { action: "add", name: "" });
}
