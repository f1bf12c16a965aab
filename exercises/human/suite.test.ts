import { expect, it } from "vitest";
import { Human } from "./solution";

it("remembers the name that it is given", () => {
  expect(new Human("Mio").name, "This is the attribute `name`.").toBe("Mio");
  expect(new Human("Ben").name, "This is the attribute `name`.").toBe("Ben");
});

it("starts awake, with nothing for birthday, height and weight", () => {
  const mio = new Human("Mio");
  expect(mio.awake, "This is `awake` for a new human.").toBe(true);
  for (const attribute of ["birthday", "height", "weight"]) {
    expect(mio[attribute], `This is \`${attribute}\` for a new human.`).toBe(null);
  }
});

it("talks with its own name in front", () => {
  expect(new Human("Mio").talk("hello")).toBe("Mio: hello");
  expect(new Human("Ben").talk("Your move!")).toBe("Ben: Your move!");
});

it("falls asleep and wakes up", () => {
  const mio = new Human("Mio");
  mio.sleep();
  expect(mio.awake, "This is `awake` after `sleep()`.").toBe(false);
  mio.wakeup();
  expect(mio.awake, "This is `awake` after `wakeup()`.").toBe(true);
});

it("says Zzz while asleep, and talks again when woken", () => {
  const ana = new Human("Ana");
  ana.sleep();
  expect(ana.talk("good night")).toBe("Zzz");
  ana.wakeup();
  expect(ana.talk("good morning")).toBe("Ana: good morning");
});

it("stays awake when woken again, and asleep when sent to sleep again", () => {
  const mio = new Human("Mio");
  mio.wakeup();
  expect(mio.awake, "This is `awake` after waking a human who was awake.").toBe(true);
  mio.sleep();
  mio.sleep();
  expect(mio.awake, "This is `awake` after `sleep()` twice.").toBe(false);
});

it("keeps two humans apart", () => {
  const mio = new Human("Mio");
  const ben = new Human("Ben");
  ben.sleep();
  expect(mio.talk("wake up"), "Only Ben went to sleep.").toBe("Mio: wake up");
  expect(ben.talk("no")).toBe("Zzz");
});
