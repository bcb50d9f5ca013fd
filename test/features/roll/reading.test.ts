import { expect, test } from "vitest";
import { createBot } from "../../../src/library.ts";

/** The reply to the last message. Every die shows 2. */
async function replyTo(...messages) {
  const bot = createBot({ locale: "en", random: () => 2 });
  let replies = [];
  for (const message of messages) replies = await bot.say(message, { user: "ann", channel: "table", admin: true });
  return replies[0];
}

test.each([
  ["1d8+3 slashing + 2d6 fire", [9], "slashing 5 · fire 4"],
  ["1d8 slashing + 2d6 fire damage to the orc", [6], "(to the orc) 1d8 [slashing] + 2d6 [fire damage]"],
  ["1d8 挥砍+2d6火焰", [6], "挥砍 2 · 火焰 4"],
  ["1d20+2力量+3熟练 撞门", [7], "力量 2 · 熟练 3"],
  ["attack 1d20+5", [7], "(attack) 1d20+5"],
  ["(Fireball) 8d6", [16], "(Fireball) 8d6"],
  ["伤害2d6", [4], "(伤害) 2d6"],
  ["2# attack d20+1", [3, 3], "(attack) 2#d20+1"],
  ["攻击：1d20+5；伤害：1d8+3", [7, 5], "\n(伤害) 1d8+3"],
  ["d20 kick the door; then run", [2], "(kick the door; then run) d20"],
  ["d20+5 advantage", [7], "[2, (2)]"],
  ["2#p", [22, 22], "2#p"],
  ["4d6rr1", [8], "4d6rr1"],
  ["4d6 ie6", [8], "4d6 ie6"],
  ["d100【侦查】", [2], "(【侦查】) d100"],
  ["d(侦查)", [2], "d100"],
  ["d20 orc2", [2], "(orc2)"],
  ["d20 goblin-2", [2], "(goblin-2)"],
  ["d20 dex save", [2], "(dex save)"],
  ["d20 in cell 4", [2], "(in cell 4)"],
  ["d20 翻墙（下雨-10）", [2], "(翻墙（下雨-10）)"],
  ["3号门", [2], "D100"],
  ["2nd floor", [2], "D100"],
  ["bribe", [2], "D100"],
  ["一个d6", [2], "d6"],
  ["第12个 d6", [2], "(第12个)"],
  ["d6 两个人", [2], "(两个人)"],
  ["d6 杀了两个", [2], "(杀了两个)"],
  ["d20 敲门三次", [2], "(敲门三次)"],
  ["d20 knock twice", [2], "(knock twice)"],
])(".r %s totals %j with no warning", async (typed, totals, shown) => {
  const reply = await replyTo(`.r ${typed}`);
  expect([reply.result.totals, reply.warnings]).toEqual([totals, undefined]);
  expect(reply.text).toContain(shown);
});

test.each([
  ["1d20+5 1d8+3", 7, "1d8"],
  ["2d6 d8", 4, "d8"],
  ["d100 侦查+10", 2, "+10"],
  ["d20 hit with +1 sword", 2, "+1"],
  ["d20+5 优势攻击", 7, "优势"],
  ["4d6r1", 8, "ro1"],
  ["4d6 e6", 8, "!6"],
  ["4d10ie8", 8, "exactly that face"],
  ["6d10cs>=2", 6, "Roll20"],
  ["+d20", 2, "write adv"],
  ["-d%", -2, "write p"],
  ["2d6 ! Fire damage", 4, "explode"],
  ["d20kh", 2, "2d20kh"],
  ["1d20+1d4 adv", 4, "d20adv"],
  ["floor(d6/4+d6/4)", 0, "each division"],
  ["dh 4d10", 8, "“dh”"],
  ["xy8", 2, "“xy8”"],
  ["cs 3", 2, "default d100"],
  ["2个d6", 2, "“2个”"],
  ["兩顆d6", 2, "“兩顆”"],
  ["伤害十二个 d6", 2, "“十二个”"],
  ["三次d20", 2, "“三次”"],
  ["d20 ３次", 2, "“３次”"],
  ["2个6面骰", 2, "“2个6面骰”"],
  ["三个骰子", 2, "“三个骰子”"],
  ["Two d6", 2, "“Two”"],
  ["d20 twice", 2, "“twice”"],
  ["d20 three times", 2, "“three times”"],
])(".r %s totals %i and warns", async (typed, total, warning) => {
  const { result, warnings } = await replyTo(`.r ${typed}`);
  expect([result.totals, warnings]).toEqual([[total], [expect.stringContaining(warning)]]);
});

test.each([
  ["4d6 km2", "“km2”"],
  ["4d6irg2", "“irg2”"],
  ["sqrt(4d10/3)", "“sqrt”"],
  ["d6;".repeat(11), "at most 10 rolls"],
  ["d20; 2d6+", "missing"],
])(".r %s is refused by name", async (typed, cause) => {
  expect(await replyTo(`.r ${typed}`)).toMatchObject({ refusal: true, text: expect.stringContaining(cause) });
});

test("a skill on the card points to a check", async () => {
  expect((await replyTo(".set dnd", ".st dex:14", ".r stealth")).warnings).toEqual([
    "This is a plain d20. To check against the card, send .check stealth",
  ]);
});

test.each([
  [".st 等级5", ".r (等级/2)d6", [4]],
  [".st &b=3d6", ".r b", [6]],
  [".st &hit=1d20+7", ".r hit adv", [9]],
  [".st &burn=(1d4)d6[fire]+1", ".r burn", [5]],
])("after %s, %s totals %j", async (saving, rolling, totals) => {
  expect((await replyTo(saving, rolling)).result.totals).toEqual(totals);
});

test("a critical hit doubles the dice inside every form", async () => {
  const { text } = await replyTo(".set dnd", ".atk +5 (1d8+1)[slashing]+{d4,d6}kh1+abs(d6)+(d4)d6 crit");
  expect(text).toMatch(/dice doubled.* = 21/);
});

test.each([".reply 2d6", ".random d20"])("%s is not a roll with its reason first", async (typed) => {
  expect(await replyTo(typed)).toBeUndefined();
});
