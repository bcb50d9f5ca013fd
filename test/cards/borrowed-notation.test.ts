import { expect, test } from "vitest";
import { createBot } from "../../src/library.ts";

/** The replies to these messages, in which every die shows 2. */
async function repliesTo(...messages) {
  const bot = createBot({ locale: "en", random: () => 2 });
  const replies = [];
  for (const message of messages) replies.push(...(await bot.say(message, { user: "ann", channel: "table" })));
  return replies;
}

test.each([
  ["{d8!,d6!}kh1", [2]],
  ["1d20+5; 1d8+3", [7, 5]],
  ["1d8+3[cold iron]+2d6 [fire]", [9]],
  ["4d6 d1", [6]],
  ["4d10 f1 t2", [4]],
  ["1d20+5 advantage", [7]],
  ["b2+1", [23]],
  ["ceil(3d6/4)", [2]],
])("%s is saved whole beside a value", async (notation, totals) => {
  const [saved, rolled, value] = await repliesTo(`.st &hit=${notation}; str50`, ".r hit", ".r str+0");
  expect(saved.text).toContain(`&hit=${notation}`);
  expect(saved.text).not.toContain("once the card has");
  expect([rolled.result.totals, value.result.totals]).toEqual([totals, [50]]);
});

test.each([
  ["ceil(1d6/4)", 49],
  ["(1d4)d6", 46],
  ["2d(2*3)", 46],
  ["{d4,d6}kh1", 48],
  ["2d6mi3", 44],
  ["4d6d1", 44],
])("a value changes by %s", async (notation, left) => {
  const [, , value] = await repliesTo(".st str50", `.st str-${notation}`, ".r str+0");
  expect(value.result.totals).toEqual([left]);
});
