import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

const SECRET = { dice: { d10000: [7351] } };
/** A seal or a salt may hold any digits. */
const withoutHex = (text) => text.replace(/[\da-f]{32}/g, "");

test("the roller gets the result, and the channel only its number and seal", async () => {
  const [whisper, sealed, ...others] = await openTable({ locale: "en" }).replies(".rh d10000 ambush", SECRET);
  expect(whisper).toMatchObject({ to: "ann", text: expect.stringMatching(/#1\n.*ambush.*7351$/) });
  expect(whisper.undelivered).not.toMatch(/7351|ambush/);
  expect(sealed).toEqual({ text: expect.stringMatching(/^ann made hidden roll #1\.\nSeal: [\da-f]{32}$/) });
  expect(others).toEqual([]);
});

test.each(["en", "zh-CN"])("what is revealed hashes to the seal that was shown (%s)", async (locale) => {
  const table = openTable({ locale });
  const [seal] = /[\da-f]{32}/.exec(await table.say(".rh 2#d6 伏击  在\n门后", { dice: { d6: [2, 5] } }));
  const [, result, saltLine] = (await table.say(".reveal")).split("\n");
  const [salt] = /[\da-f]{32}/.exec(saltLine);
  expect(createHash("sha256").update(`${salt}\n${result}`).digest("hex").slice(0, 32)).toBe(seal);
});

test("equal rolls have different seals", async () => {
  const table = openTable();
  const seals = [await table.say(".rh d10000", SECRET), await table.say(".rh d10000", SECRET)];
  expect(new Set(seals.map((text) => text.slice(-32))).size).toBe(2);
});

test("only the roller reveals, in the channel where it was rolled", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".rh d10000", SECRET);
  await table.say(".rh d6", { user: "bob", dice: { d6: [2] } });
  expect(await table.say(".reveal 1", { user: "bob", admin: true })).toMatch(/^Only the person/);
  expect(await table.say(".reveal 1", { channel: "other" })).toMatch(/no hidden roll #1/);
  expect(await table.say(".reveal 3")).toMatch(/no hidden roll #3/);
  expect(await table.say(".reveal")).toMatch(/#1 revealed\n.*7351\n/);
});

test(".peek shows one's own latest five, and only in private", async () => {
  const table = openTable({ locale: "en" });
  for (let face = 1; face <= 6; face++) await table.say(".rh d6", { dice: { d6: [face] } });
  table.wait(180);
  expect(await table.say(".peek")).toMatch(/private chat/);
  expect(await table.say(".peek", { user: "bob", channel: null })).toMatch(/no recent hidden rolls/);
  const lines = (await table.say(".peek", { channel: null })).split("\n").slice(1);
  expect(lines.map((line) => line.at(-1))).toEqual(["6", "5", "4", "3", "2"]);
  expect(lines[0]).toMatch(/^#6 \(3 min ago\)/);
});

test("a log and its statistics hold a hidden roll only once it is revealed, and count it once", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".log new night");
  await table.say(".rh d10000 ambush", SECRET);
  expect(withoutHex(await table.say(".log get"))).not.toMatch(/7351|ambush|10000/i);
  expect(await table.say(".log stat")).toMatch(/No dice/);
  await table.say(".reveal");
  await table.say(".reveal 1");
  expect(await table.say(".log get")).toMatch(/ambush.*7351/);
  expect(await table.say(".log stat dice")).toMatch(/D10000 ×1, mean 7351\.00/);
});

test("a hidden roll that is refused leaves nothing of itself in the log", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".log new night");
  expect(await table.say(".rh 7351/(d2-1)", { dice: { d2: [1] } })).toMatch(/divide by zero/);
  await table.say(".log note dusk");
  const log = await table.say(".log get");
  expect(log).toContain("dusk");
  expect(log).not.toMatch(/7351|zero/);
});
