import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { createBot } from "../../../src/library.ts";
import { seededDice } from "../../support/dice.ts";
import { attached, deckTable } from "./table.ts";

const ADMIN = { user: "ann", channel: "table", admin: true };
const ones = (count) => Array(count).fill(1);
const PADDING = { _padding: Array.from({ length: 900 }, (_, at) => `unused entry ${at} `.repeat(4)) };

describe.each([
  ["a small file", {}],
  ["a file in pages", PADDING],
])("in %s", (_size, padding) => {
  test.each([
    [["::3::x", "y"], { d4: [3] }, "x"],
    [["::3::x", "y"], { d4: [4] }, "y"],
    [["::0::never", "x ::2::", "::2:y"], { d2: [1] }, "x ::2::"],
    [["{_m} {_m} {$_m}"], { d1: [1, 1], d2: [1, 2] }, "tin tin brass"],
    [["{%_m} {%_m}"], { d1: [1], d2: [1, 1] }, "brass brass"],
    [["[1d6+1] coins"], { d1: [1], d6: [5] }, "6 coins"],
    [["[[1d4]d6]"], { d1: [1], d4: [2], d6: [3, 4] }, "7"],
    [["[{_n}d6*2]"], { d1: [1, 1], d6: [3, 4] }, "14"],
    [["[{_m}] [b] [note] [1d0] [1d6"], { d1: [1], d2: [2] }, "[tin] [b] [note] [1d0] [1d6"],
    [["{player} [name] 【name】 {self}"], { d1: [1] }, "ann <ann> <ann> edgedice"],
    [["a[CQ:at,qq=all]b[图:./x.png]c[img:{_m}.png]d"], { d1: [1] }, "abcd"],
    [["x[{_code}]"], { d1: [1, 1] }, "x"],
    [["[CQ:image,file=x]"], { d1: [1] }, "(This entry has no text. Pictures and sounds are left out.)"],
    [["a#{SPLIT}b\\nc\u202e"], { d1: [1] }, "a\n\nb\nc"],
    [["a {gone}"], { d1: [1] }, 'a (no deck "gone")'],
    [["#{DRAW-cards}"], { d1: [1], d52: [14] }, "♥A"],
    [["::99999::x", "y"], { d2: [2], d50000: [50000] }, "y"],
  ])("%j with %j gives %j", async (entries, dice, text) => {
    const table = deckTable();
    await table.add("f.json", { ...padding, a: entries, _m: ["brass", "tin"], _n: ["2"], _code: ["CQ:at,qq=1"] });
    expect(await table.draw("a", dice)).toBe(text);
  });

  test("several draws leave out what was taken, and say when the deck ran out", async () => {
    const table = deckTable();
    await table.add("f.json", { ...padding, a: ["x", "::2::y", "z"] });
    expect(await table.draw("a 3#", { d4: [3], d2: [2], d1: [1] })).toBe("y\nz\nx");
    expect(await table.draw("a 4", { d4: [1, 4], d3: [1], d1: [1] })).toMatch(/^x\ny\nz\nz\n.*only 3 entries/);
  });

  test("references nest deeply, and across files", async () => {
    const table = deckTable();
    const chain = Array.from({ length: 30 }, (_, at) => [`g${at}`, [`${at}.{g${at + 1}}`]]);
    await table.add("one.json", { ...padding, ...Object.fromEntries(chain) });
    await table.add("two.json", { ...padding, g30: ["#{DRAW-last}"] });
    await table.add("three.json", { ...padding, last: ["end"] });
    expect(await table.draw("g0", { d1: ones(32) })).toBe(`${chain.map((_, at) => `${at}.`).join("")}end`);
  });
});

test.each([
  ".draw cards 2",
  "。DRAW　Cards　２",
  ".draw 2#cards",
  ".draw cards2#",
  ".抽牌撲克牌 2张",
  ".deck poker x2",
])("%s draws two cards", async (typed) => {
  expect(await deckTable().say(typed, { dice: { d52: [1], d51: [51] } })).toMatch(/:\n♠A\n♣K$/);
});

test("a name may end in a number, and what follows a name is a guarded reason", async () => {
  const table = deckTable();
  await table.add("f.json", { room: ["a"], "room 2": ["b"] });
  expect(await table.draw("room 2", { d1: [1] })).toBe("b");
  expect(await table.draw("room 2 2", { d1: [1, 1] })).toBe("b\nb");
  const [reply] = await table.replies(".draw room for 1d6", { dice: { d1: [1] } });
  expect(reply.text).toContain("ann draws from room (for 1d6):\na");
  expect(reply.warnings).toHaveLength(1);
});

test.each([
  [".draw tarrot", "Did you mean: tarot"],
  [".draw zzzzzz", ".draw keys lists them"],
  [".draw tarot 0", "from 1 to 1000"],
  [".draw tarot 1001", "from 1 to 1000"],
  [".draw tarot 99999999999", "from 1 to 1000"],
  [".draw keys nothing", "no deck file"],
  [".draw list 9", "last page is 1"],
  [".draw search card", "cards, cards with jokers"],
  [".draw desc tarot", "78 entries"],
])("%s says %s", async (typed, text) => {
  expect(await deckTable().say(typed)).toContain(text);
});

test.each([
  [{ a: ["{a}"] }, "keeps referring to itself"],
  [{ a: ["{%b}{%b}"], b: ["{%a}"] }, "keeps referring to itself"],
  [{ a: ["{%b}".repeat(40)], b: ["{%c}".repeat(40)], c: ["x"] }, "at most 1000 draws"],
  [{ a: ["[200d6]".repeat(11)] }, "over 2000 dice"],
  [{ a: ["{%b}".repeat(999)], b: ["long ".repeat(100_000)] }, "Cut short"],
])("a deck past a limit is stopped (%#)", async (deck, said) => {
  const bot = createBot({ locale: "en", random: seededDice(1) });
  await bot.say(".deck add", { ...ADMIN, files: attached("f.json", deck) });
  const [{ text }] = await bot.say(".draw a", ADMIN);
  expect(text).toContain(said);
  expect(text.length).toBeLessThanOrEqual(4000);
});

test("a hidden draw is sealed, and can be revealed", async () => {
  const table = deckTable();
  const [whisper, seal] = await table.replies(".drawh tarot", { dice: { d78: [17], d2: [2] } });
  expect(whisper).toMatchObject({
    to: expect.stringContaining("ann"),
    text: expect.stringContaining("The Tower, reversed"),
  });
  expect(seal.text).toMatch(/[\da-f]{32}/);
  expect(seal.text).not.toMatch(/tarot|Tower/);
  expect(await table.say(".reveal")).toContain("The Tower, reversed");
});

test.each([
  ["en", "cards with jokers", 54],
  ["zh-CN", "塔罗牌", 78],
  ["zh-TW", "撲克牌", 52],
])("in %s, %s has %i different cards", async (locale, name, size) => {
  const [{ text }] = await createBot({ locale, random: seededDice(2) }).say(`.draw ${name} ${size}`, ADMIN);
  const cards = text.split("\n").slice(1);
  expect(cards).toHaveLength(size);
  expect(new Set(cards.map((card) => card.replace(/（.*/, ""))).size).toBe(size);
});

test("any entries draw alike whether the file is kept whole or in pages", async () => {
  const piece = fc.constantFrom("x", " 字", "{b}", "{%b}", "{a}", "[", "]", "1d6", "2", "{", "}", "::2::", "{player}");
  const group = fc.array(
    fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join("")),
    { minLength: 1, maxLength: 4 },
  );
  const drawn = async (deck) => {
    const bot = createBot({ locale: "en", random: seededDice(3) });
    await bot.say(".deck add", { ...ADMIN, files: attached("f.json", deck) });
    return (await bot.say(".draw a 3", ADMIN))[0].text;
  };
  const property = fc.asyncProperty(group, group, async (a, b) => {
    const whole = await drawn({ a, b });
    expect(whole).toMatch(/^ann draws|stopped|too much/);
    expect(await drawn({ a, b, _long: ["y".repeat(30_000)] })).toBe(whole);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});
