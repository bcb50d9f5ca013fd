import { describe, expect, test } from "vitest";
import { openTable } from "../support/table.ts";

describe(".r", () => {
  test.each([
    ".r 2d6+3",
    ".r2d6+3",
    "。r 2d6+3",
    "/r 2d6+3",
    ".R 2D6+3",
    "．ｒ　２ｄ６＋３",
    "  . r   2d6 + 3  ",
    "\u200b.r 2d6+3\u200b",
    ".roll 2d6+3",
  ])("%j rolls 2d6+3", async (typed) => {
    expect(await openTable().say(typed, { dice: { d6: [2, 5] } })).toMatch(/^ann 掷出 .* = \[2, 5\] \+ 3 = 10$/);
  });

  test.each([
    [".r", { d100: [42] }, /42$/],
    [".rd", { d100: [42] }, /42$/],
    [".rd20", { d20: [7] }, /7$/],
    [".r 踹门", { d100: [42] }, /（踹门）.*42$/],
    [".r d6 踹門 Hard", { d6: [4] }, /（踹門 Hard）.*4$/],
    [".radv", { d20: [3, 17] }, /17$/],
  ])("%s", async (typed, dice, reply) => {
    expect(await openTable().say(typed, { dice })).toMatch(reply);
  });

  test("its button rolls the same expression again", async () => {
    const table = openTable({ locale: "en" });
    const [{ controls }] = await table.replies(".r 1d6+1 door", { dice: { d6: [1] } });
    expect(await table.say(controls[0][0].command, { dice: { d6: [5] } })).toMatch(/^ann rolls \(door\) .*6$/);
  });

  test("a long roll has briefer forms with the same total", async () => {
    const [reply] = await openTable().replies(".r 200d6", { dice: { d6: Array(200).fill(3) } });
    for (const text of [reply.text, ...reply.briefer]) expect(text).toMatch(/= 600$/m);
    expect(reply.briefer.at(-1).length).toBeLessThan(60);
  });

  test("a bad expression is refused before any die is rolled", async () => {
    const [reply] = await openTable({ locale: "en" }).replies(".r 2d6+(3");
    expect(reply).toMatchObject({ refusal: true, text: expect.stringMatching(/bracket|parenthes|\)/) });
  });
});

test.each([
  "hello",
  "r 2d6",
  ".",
  "...",
  "。。。",
  ".rules",
  ".really",
  ".right then",
  ".settle down",
  ".logic",
  ".bottle",
  ".helpful",
  ".stop",
  "/shrug",
  "骰子真好玩",
  "3.14",
  "135",
  "#1 fan",
])("chat such as %j gets silence", async (typed) => {
  expect(await openTable().replies(typed)).toEqual([]);
});

test("a command of absurd length is refused, and chat of that length is not answered", async () => {
  const table = openTable({ locale: "en" });
  expect(await table.say(`.r 1d6 ${"x".repeat(13_000)}`)).toMatch(/over 12000 characters/);
  expect(await table.say("x".repeat(13_000))).toBe("");
});
