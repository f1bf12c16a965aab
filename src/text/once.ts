const made = new Map<string, unknown>();

/** Parsed messages and `Intl` objects are slow to make, so each is made once. */
export function once<Made>(settings: unknown[], make: () => Made): Made {
  const key = JSON.stringify(settings);
  if (!made.has(key)) made.set(key, make());
  return made.get(key) as Made;
}
