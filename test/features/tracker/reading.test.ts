import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

test.each([
  ["+5 no advantage", [3], 8],
  ["+5 not with advantage", [3], 8],
  ["+5 不要优势", [3], 8],
  ["+5 with advantage", [3, 9], 14],
  ["+5 disadv", [3, 9], 8],
])(".ri %s reads advantage as .check does", async (typed, d20, total) => {
  const table = openTable({ locale: "en" });
  expect(await table.say(`.ri ${typed}`, { dice: { d20 } })).toMatch(new RegExp(`\\nann: .* = ${total}$`));
  expect(await table.say(`.check ${typed}`, { dice: { d20 } })).toContain(`= ${total}`);
});

test("a card's initiative takes the place of its DEX", async () => {
  const table = openTable();
  await table.say(".set dnd\n.st 力量:10 敏捷:14 先攻:7", { admin: true });
  expect(await table.say(".ri", { dice: { d20: [10] } })).toContain("= 17");
});

test("dice in a typed name are warned of", async () => {
  const [reply] = await openTable({ locale: "en" }).replies(".ri +2 wolf 1d4", { dice: { d20: [10] } });
  expect(reply.warnings).toEqual(["Note: “1d4” was read as part of the name, and did not count."]);
});

test.each([
  [".ri +(1d2)d4 wolf", { d20: [10], d2: [2], d4: [1, 3] }],
  [".ri wolf +ceil(d8/2)", { d20: [10], d8: [7] }],
])("%s takes computed dice and rounding", async (typed, dice) => {
  expect(await openTable({ locale: "en" }).say(typed, { dice })).toMatch(/wolf: .*= 14$/);
});
