import { expect, test } from "vitest";
import { readRequest } from "../../src/web/roll/entry.ts";
import { merged, withRoll } from "../../src/web/roll/history.ts";
import { rollEntry } from "../../src/web/roll/roller.ts";
import { withDie } from "../../src/web/roll/tray.ts";
import { scriptedDice, seededDice } from "../support/dice.ts";

test.each([
  ["", "d6"],
  ["d6", "2d6"],
  ["２Ｄ６ + 3", "3d6+3"],
  ["d60", "d60+d6"],
  ["d20+d6 sneak attack", "d20+2d6 sneak attack"],
  ["4d6kh3", "4d6kh3+d6"],
  ["10-d6", "10-d6+d6"],
  ["d20-", "d20-d6"],
  ["d20+5>=15", "d20+5+d6>=15"],
  ["d20>=15 to hit", "d20+d6>=15 to hit"],
  ["d6>=4", "(2d6)>=4"],
  ["(2d6)>=4", "(3d6)>=4"],
  ["(d20+5>=15)", "d20+5+d6>=15"],
  ["3#d6+1>=4", "3#2d6+1>=4"],
  ["5d6>=5", "6d6>=5"],
  ["d20>=", "d20>=d6"],
])("a d6 added to %j makes %s", (text, expected) => {
  expect(withDie(text, 6)).toBe(expected);
});

test.each([
  { text: "3d6kh2", script: { d6: [1, 5, 4] }, total: 9, dice: ["1 dropped", "5", "4"] },
  { text: "3df", script: { d3: [1, 2, 3] }, total: 0, dice: ["−", "0", "+"] },
  { text: "d6!!", script: { d6: [6, 2] }, total: 8, dice: ["8 exploded"] },
  { text: "2d6ro=1>=5", script: { d6: [1, 5, 5] }, total: 2, dice: ["5 rerolled success", "5 success"] },
  { text: "(d20+5>=15)", script: { d20: [9] }, total: 14, held: false, dice: ["9"] },
])("$text is drawn as $dice", ({ text, script, total, held, dice }) => {
  const [round] = rollEntry(readRequest(text), false, scriptedDice(script).random, 0).rounds;
  expect([round.total, round.held]).toEqual([total, held]);
  expect(round.dice.map(({ label, marks }) => [label, ...marks].join(" ")).sort()).toEqual(dice.sort());
});

test.each(["200d10000!>1000", "100#2d10000!>1000"])("%s makes an entry of bounded size", (text) => {
  const entry = rollEntry(readRequest(`${text} ${"why ".repeat(500)}`), false, seededDice(1), 0);
  expect(JSON.stringify(entry).length).toBeLessThan(10_000);
  expect(entry.working.en).toContain(`= ${entry.rounds.at(-1).total}`);
});

test("the page rolls several labelled rolls, each with its total", () => {
  const { random } = scriptedDice({ d20: [10], d8: [2], d6: [3, 4] });
  const entry = rollEntry(readRequest("attack 1d20+5; 1d8 slashing + 2d6 fire"), false, random, 0);
  expect(entry.rounds.map(({ total }) => total)).toEqual([15, 9]);
  expect(entry.working.en).toContain("slashing 2 · fire 7");
  expect(entry).not.toHaveProperty("warnings");
});

test.each([
  ["1d20+5 1d8", "“1d8” was read as part of the reason"],
  ["4d6r1", "To reroll once, write ro1"],
  ["2d6>=7", "(2d6)>=7"],
])("the page warns of %s, apart from the working", (text, warning) => {
  const { warnings, working } = rollEntry(readRequest(text), false, seededDice(1), 0);
  expect(warnings.en).toEqual([expect.stringContaining(warning)]);
  expect(warnings["zh-CN"]).toHaveLength(1);
  expect(working.en).not.toContain(warning);
});

test("later rolls never push out one that is still hidden, and an undo loses neither list", () => {
  const entry = (at, hidden = false) => ({ id: String(at), at, hidden });
  let entries = [entry(0, true)];
  for (let at = 1; at <= 250; at++) entries = withRoll(entries, entry(at));
  expect([entries.length, entries.at(-2).at, entries.at(-1).at]).toEqual([201, 51, 0]);
  expect(merged([entry(3), entry(1)], [entry(2), entry(1)]).map(({ at }) => at)).toEqual([3, 2, 1]);
});
