import Papa from "papaparse";
import type { Person } from "./formats/gradebook.ts";
import { InputError } from "./input-error.ts";
import { isName, readSheet, sheetText, tidy, withKeys } from "./sheet.ts";

const looksLikeId = (cell: string) => /^\S*[\d@]\S*$/.test(cell);

/** A line of a list with no header: a name, perhaps numbered, perhaps with ids beside it. */
function personOn(line: string): Omit<Person, "key"> {
  const text = line.replace(/^\s*(\d+[.)]|[•*-])\s+/, "").replace(/\s*[<(](\S*[\d@]\S*)[>)]\s*$/, ",$1");
  const delimiter = ["\t", ";"].find((each) => text.includes(each)) ?? ",";
  const { data, errors } = Papa.parse<string[]>(text, { delimiter });
  const cells = (errors.length > 0 ? text.split(delimiter) : (data[0] ?? [])).map(tidy).filter(Boolean);
  const names = cells.filter((cell) => !looksLikeId(cell));
  // A list of user names or addresses has nothing else to call a student by.
  const name = names.length > 0 ? names.join(delimiter === "," ? ", " : " ") : (cells[0] ?? "");
  return { name, ids: cells.filter(looksLikeId) };
}

/** The class in its own order, from a pasted list, a spreadsheet's CSV or an LMS's export. */
export function readRoster(bytes: Uint8Array, subject: string): Person[] {
  const file = sheetText(bytes, subject);
  const people =
    readSheet(file, subject)?.students.map(({ name, ids }) => ({ name, ids })) ??
    file.text
      .split(/[\r\n]+/)
      .map(personOn)
      .filter(({ name }) => isName(name));
  if (people.length === 0) throw new InputError(`${subject} names no students. Put one name on each line.`);
  return withKeys(people);
}
