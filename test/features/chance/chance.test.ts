import { expect, test } from "vitest";
import { createBot } from "../../../src/library.ts";
import { seededDice } from "../../support/dice.ts";
import { openTable } from "../../support/table.ts";

async function luckAt(time, user, channel = "table") {
  const [{ text }] = await createBot({ now: () => Date.parse(time) }).say(".jrrp", { user, channel });
  return Number(/：(\d+)$/.exec(text)[1]);
}

test("the day's luck is from 1 to 100, and holds until midnight in China", async () => {
  const users = Array.from({ length: 600 }, (_, at) => `u${at}`);
  const on = (time, channel) => Promise.all(users.map((user) => luckAt(time, user, channel)));
  const morning = await on("2026-03-01T00:00:00+08:00");
  expect([Math.min(...morning), Math.max(...morning)]).toEqual([1, 100]);
  expect(await on("2026-03-01T23:59:59+08:00", "other")).toEqual(morning);
  expect(await on("2026-03-02T00:00:00+08:00")).not.toEqual(morning);
});

test.each([
  [".name", 5, /^\p{Script=Han}{2,4}$/u],
  [".name en 3 女", 3, /^[A-Z]\w+ [A-Z]\w+$/],
  [".nameen10", 10, /^[A-Z]\w+ [A-Z]\w+$/],
  ["。name 男　２个 日文", 2, /^[^ a-z]+$/],
])("%s gives %i different names", async (typed, count, shape) => {
  const [{ text }] = await createBot({ random: seededDice(3) }).say(typed, { user: "ann" });
  const names = text.split("：")[1].split("、");
  expect(new Set(names).size).toBe(count);
  for (const name of names) expect(name).toMatch(shape);
});

test.each([".name 11", ".name 0", ".name fr", ".name 男 女", ".nnn 2", ".who 甲", ".who"])(
  "%s is refused",
  async (typed) => {
    expect(await openTable().replies(typed)).toMatchObject([{ refusal: true }]);
  },
);

test(".nnn takes the name that it draws", async () => {
  const bot = createBot({ random: seededDice(3), locale: "en" });
  await bot.say(".nnn", { user: "ann", channel: "table" });
  const [{ text }] = await bot.say(".jrrp", { user: "ann", channel: "table" });
  expect(text).toMatch(/^[A-Z]\w+ [A-Z]\w+ · /);
});

test.each([
  [".who 甲 乙 丙", "丙、甲、乙"],
  [".who Old Tom，Bob, Kim", "Kim、Old Tom、Bob"],
  [".who @bob@kim 丙", "丙、bob、kim"],
])("%s draws without replacement", async (typed, order) => {
  expect(await openTable().say(typed, { dice: { d3: [3], d2: [1] } })).toContain(`：${order}`);
});
