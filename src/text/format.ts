import { locale } from "./locale.ts";
import { once } from "./once.ts";

export function formatNumber(number: number, options?: Intl.NumberFormatOptions): string {
  return once(["number", locale(), options], () => new Intl.NumberFormat(locale(), options)).format(number);
}

export function formatDate(date: Date | number | string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleString(locale(), options);
}

/** "a, b and c", or with `disjunction`, "a, b or c". */
export function formatList(items: string[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(locale(), { type }).format(items);
}

const collators = new Map<string, Intl.Collator>();

/** For sorting names and titles as the reader expects. With `numeric`, 9 comes before 10. */
export function compareText(a: string, b: string, { numeric = false } = {}): number {
  const key = `${locale()} ${numeric}`;
  const collator = collators.get(key) ?? new Intl.Collator(locale(), { numeric });
  collators.set(key, collator);
  return collator.compare(a, b);
}
