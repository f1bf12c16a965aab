import { expect, it } from "vitest";
import { having } from "../members.ts";
import { Human } from "./solution";

const human = (name: string, ...needed: string[]) => having(new Human(name), ...needed);

it("remembers the name that it is given", () => {
  expect(human("Mio", "name").name, "This is the attribute `name`.").toBe("Mio");
  expect(human("Ben").name, "This is the attribute `name`.").toBe("Ben");
});

it("starts awake, with nothing for birthday, height and weight", () => {
  const mio = human("Mio", "awake", "birthday", "height", "weight");
  expect(mio.awake, "This is `awake` for a new human.").toBe(true);
  for (const attribute of ["birthday", "height", "weight"]) {
    expect(mio[attribute], `This is \`${attribute}\` for a new human.`).toBe(null);
  }
});

it("talks with its own name in front", () => {
  expect(human("Mio", "talk").talk("hello")).toBe("Mio: hello");
  expect(human("Ben").talk("Your move!")).toBe("Ben: Your move!");
});

it("falls asleep and wakes up", () => {
  const mio = human("Mio", "sleep", "wakeup", "awake");
  mio.sleep();
  expect(mio.awake, "This is `awake` after `sleep()`.").toBe(false);
  mio.wakeup();
  expect(mio.awake, "This is `awake` after `wakeup()`.").toBe(true);
});

it("says Zzz while asleep, and talks again when woken", () => {
  const ana = human("Ana", "sleep", "wakeup", "talk");
  ana.sleep();
  expect(ana.talk("good night")).toBe("Zzz");
  ana.wakeup();
  expect(ana.talk("good morning")).toBe("Ana: good morning");
});

it("stays awake when woken again, and asleep when sent to sleep again", () => {
  const mio = human("Mio", "sleep", "wakeup", "awake");
  mio.wakeup();
  expect(mio.awake, "This is `awake` after waking a human who was awake.").toBe(true);
  mio.sleep();
  mio.sleep();
  expect(mio.awake, "This is `awake` after `sleep()` twice.").toBe(false);
});

it("keeps two humans apart", () => {
  const mio = human("Mio", "sleep", "talk");
  const ben = human("Ben");
  ben.sleep();
  expect(mio.talk("wake up"), "Only Ben went to sleep.").toBe("Mio: wake up");
  expect(ben.talk("no")).toBe("Zzz");
});
