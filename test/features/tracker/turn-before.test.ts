import { expect, test } from "vitest";
import { holderOf, passTurn, turnBefore, without } from "../../../src/features/tracker/order.ts";

const start = { round: 1, since: 0, entries: ["orc", "elf", "imp"].map((name, at) => ({ name, score: 20 - at })) };

test("a step back takes back a pass, across rounds too", () => {
  let order = start;
  for (let turn = 0; turn < 7; turn++) {
    const passed = passTurn(order, 0);
    const back = turnBefore(passed, 0);
    expect([back.round, holderOf(back).name]).toEqual([order.round, holderOf(order).name]);
    expect(back.since).toBeGreaterThan(passed.since);
    order = passed;
  }
});

test("the first turn has none before it", () => {
  expect(turnBefore(start, 0)).toBeUndefined();
  expect(turnBefore(turnBefore(passTurn(start, 0), 0), 0)).toBeUndefined();
});

test("a step back from one who has left drops their place", () => {
  const passed = passTurn(start, 0);
  const back = turnBefore(without(passed, [holderOf(passed)]), 0);
  expect(back.entries.map(({ name }) => name)).toEqual(["orc", "imp"]);
  expect(holderOf(back).name).toBe("orc");
});
