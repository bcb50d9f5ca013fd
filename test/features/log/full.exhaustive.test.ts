import { expect, test } from "vitest";
import { createMemoryBot } from "../../../src/memory-bot.ts";

test("chat fills a log at 50,000 entries, however many arrive at once, and the channel is told", async () => {
  const bot = createMemoryBot({ locale: "en" });
  const say = async (text) => (await bot.say(text, { user: "ann", channel: "c" }))[0]?.text ?? [];
  await say(".log new n");
  const said = [];
  for (let batch = 0; batch < 168; batch++) said.push(...(await Promise.all(Array(299).fill("x").map(say))));
  expect(await say(".log list")).toBe("n: 50000 entries, full");
  expect([await say("x"), await say("x")]).toEqual([expect.stringContaining("is full"), []]);
}, 120_000);
