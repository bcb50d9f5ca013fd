import { expect, test } from "vitest";
import { floodLimit } from "../../src/core/request/flood.ts";

function limit(perMinute) {
  const clock = { now: 0 };
  const admit = floodLimit(perMinute, () => clock.now);
  return { clock, send: (user, times) => Array.from({ length: times }, () => admit(user)) };
}

test("a flood is warned once and then dropped, and others are not held up", () => {
  const { send } = limit(3);
  expect(send("ann", 6)).toEqual(["admit", "admit", "admit", "warn", "drop", "drop"]);
  expect(send("bob", 3)).toEqual(["admit", "admit", "admit"]);
});

test("the allowance comes back evenly, and never beyond a minute's worth", () => {
  const { clock, send } = limit(3);
  send("ann", 4);
  clock.now += 20_000;
  expect(send("ann", 2)).toEqual(["admit", "drop"]);
  clock.now += 3_600_000;
  expect(send("ann", 4)).toEqual(["admit", "admit", "admit", "warn"]);
});
