import { mergeEntry, newId } from "../../progress/entry.ts";
import { DAMAGED } from "../../progress/keys.ts";
import { isRecord, isSound } from "../../progress/sound.ts";
import type { News, ProfileChange, Profiles, Reading, StorageBackend } from "./backend.ts";
import { connect, type EntryTable } from "./connection.ts";

const PROFILES = "profiles";

const under = (profile: string, prefix: string) =>
  IDBKeyRange.bound([profile, prefix], [profile, `${prefix}\uffff`]);

const areProfiles = (value: unknown): value is Profiles =>
  isRecord(value) &&
  Array.isArray(value.all) &&
  Array.isArray(value.removed ?? []) &&
  value.all.every((one) => typeof one?.id === "string" && typeof one.name === "string") &&
  value.all.some((one) => one.id === value.current);

async function setAside(table: EntryTable, profile: string, key: string, value: unknown): Promise<void> {
  await table.put(value, [profile, `${DAMAGED}${key}/${newId()}`]);
  await table.delete([profile, key]);
}

async function readProfiles(table: EntryTable, writing?: string): Promise<Profiles> {
  const found: unknown = await table.get(PROFILES);
  if (areProfiles(found)) return found;
  // The work itself says which profiles there were.
  const owners = (await table.getAllKeys()).flatMap((key) => (Array.isArray(key) ? String(key[0]) : []));
  const current = writing ?? owners[0] ?? newId();
  const profiles = { current, all: [...new Set([current, ...owners])].map((id) => ({ id, name: "" })) };
  if (found !== undefined) await setAside(table, current, PROFILES, found);
  await table.put(profiles, PROFILES);
  return profiles;
}

function changed({ current, all, removed = [] }: Profiles, change: ProfileChange): Partial<Profiles> {
  const fresh = { id: newId(), name: change.action === "add" ? change.name : "" };
  switch (change.action) {
    case "add":
      return { current: fresh.id, all: [...all, fresh] };
    case "rename":
      return { all: all.map((one) => (one.id === change.id ? { ...one, name: change.name } : one)) };
    case "use":
      return { current: all.some((one) => one.id === change.id) ? change.id : current };
    case "remove": {
      // Whoever sits down next starts afresh, not in a classmate's profile.
      const rest = all.filter((one) => one.id !== change.id);
      const next = rest.find(({ id }) => id === (current === change.id ? change.next : current));
      const left = next ? { current: next.id, all: rest } : { current: fresh.id, all: [...rest, fresh] };
      return { ...left, removed: [...removed, change.id] };
    }
  }
}

/** Whether a profile may be written to. One that the browser cleared away under an open tab is made again. */
async function admit(table: EntryTable, id: string): Promise<boolean> {
  const profiles = await readProfiles(table, id);
  if (profiles.removed?.includes(id)) return false;
  if (!profiles.all.some((one) => one.id === id)) {
    await table.put({ ...profiles, all: [...profiles.all, { id, name: "" }] }, PROFILES);
  }
  return true;
}

/** One IndexedDB database for each course. */
export function openDatabase(course: string, onNews: (news: News) => void): StorageBackend {
  const name = `boardwork:${course}`;
  const channel = new BroadcastChannel(name);
  channel.onmessage = (event) => onNews(event.data);
  const transact = connect(name);

  return {
    async profiles(change) {
      const profiles = await transact(async (table) => {
        const before = await readProfiles(table);
        if (!change) return before;
        const after = { ...before, ...changed(before, change) };
        if (change.action === "remove") await table.delete(under(change.id, ""));
        await table.put(after, PROFILES);
        return after;
      });
      if (change) channel.postMessage({ profiles } satisfies News);
      return profiles;
    },

    read: (profile, prefixes) =>
      transact(async (table) => {
        const reading: Reading = { entries: {}, damaged: {} };
        for (const prefix of prefixes) {
          const range = under(profile, prefix);
          const [found, values] = await Promise.all([table.getAllKeys(range), table.getAll(range)]);
          for (const [index, [, key]] of (found as [string, string][]).entries()) {
            const value: unknown = values[index];
            if (isSound(key, value)) reading.entries[key] = value;
            else {
              reading.damaged[key] = value;
              if (!key.startsWith(DAMAGED)) await setAside(table, profile, key, value);
            }
          }
        }
        return reading;
      }),

    async write(profile, entries) {
      await transact(async (table) => {
        if (!(await admit(table, profile))) return;
        const writes = Object.entries(entries).map(async ([key, entry]) => {
          const found: unknown = await table.get([profile, key]);
          const sound = isSound(key, found);
          if (!sound && found !== undefined) await setAside(table, profile, key, found);
          await table.put(mergeEntry(sound ? found : undefined, entry), [profile, key]);
        });
        await Promise.all(writes);
      });
      channel.postMessage({ profile, keys: Object.keys(entries) } satisfies News);
    },

    persist: async (ask) =>
      (await (ask ? navigator.storage?.persist() : navigator.storage?.persisted())) ?? false,
  };
}
