import { expect, test } from "vitest";
import { createBot } from "../../../src/library.ts";

test("spell slots are spent, bounded, restored and cleared", async () => {
  const bot = createBot({ locale: "en" });
  const say = async (text) => (await bot.say(text, { user: "ann", channel: "table", admin: true }))[0];
  for (const text of [".set dnd", ".st hp9 hpmax9", ".ss init 2 1"]) await say(text);
  expect((await say(".cast ２环")).text).toContain("Level 2 slots: 1 → 0/1");
  for (const text of [".cast 2", ".cast 3", ".ss 1 +1", ".ss init x"]) expect((await say(text)).refusal).toBeDefined();
  await say(".longrest");
  expect((await say(".ss")).text).toContain("Level 1: 2/2\nLevel 2: 1/1");
  expect((await say(".ss set 3环 4")).text).toContain("Level 3: 4/4");
  expect((await say(".ss 3环 -2")).text).toContain("Level 3: 2/4");
  expect((await say(".ss rest")).text).toContain("Level 3: 4/4");
  expect((await say(".ss clr")).text).toContain("No spell slots");
});
