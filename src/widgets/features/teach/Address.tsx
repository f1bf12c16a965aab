import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ADDRESS, courseAddress, reachableAddress } from "../../../classroom/address.ts";
import { t } from "../../../text/translate.ts";
import { page, rootUrl } from "../../page/site.ts";
import { pageStore } from "../../store/index.ts";
import { useRefusal } from "./use-refusal.tsx";

function AddressForm({ known, onAddress }: { known?: string; onAddress: (address: string) => void }) {
  const [attempt, refusal] = useRefusal();
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const typed = String(new FormData(event.currentTarget).get("address"));
        void attempt(() => onAddress(courseAddress(typed)));
      }}
    >
      {!known && (
        <p>
          {t(
            "You are using a copy of the course that only this computer can open, so a link to it would not work for students.",
          )}
        </p>
      )}
      <label class="field">
        {t("At what address do students reach the course?")}
        <input
          name="address"
          inputMode="url"
          required
          placeholder="https://school.example/course/"
          defaultValue={known}
        />
      </label>
      {refusal}
      <div>
        <button type="submit" class="button primary">
          {t("Make the link")}
        </button>
      </div>
    </form>
  );
}

/** A student who has chosen no locale gets the teacher's. The address may have been copied from a page in any. */
function inThisLocale(address: string): string {
  const { locales, localeFolder } = page();
  if (address === rootUrl()) return address + localeFolder;
  const typed = locales.find(({ folder }) => folder && address.endsWith(`/${folder}`))?.folder ?? "";
  return address.slice(0, address.length - typed.length) + localeFolder;
}

/** Where students reach the course. While that is unknown, or being changed, there is a `form` that asks. */
export function useAddress(): { address?: string; form?: ComponentChildren; change: () => void } {
  const [address, setAddress] = useState(
    () => reachableAddress(String(pageStore().work.setting(ADDRESS) ?? "")) ?? reachableAddress(rootUrl()),
  );
  const [changing, setChanging] = useState(false);
  const change = () => setChanging(true);
  if (address && !changing) return { address: inThisLocale(address), change };
  function keep(given: string): void {
    pageStore().work.setSetting(ADDRESS, given);
    setAddress(given);
    setChanging(false);
  }
  return { form: <AddressForm known={address} onAddress={keep} />, change };
}
