import { expect, test } from "vitest";
import { attached, deckTable } from "./table.ts";

const YAML = `name: Moor
author: Test
version: 3
command: walk
desc: "v{$_version}"
default:
  - "{%sight} {%sight} {$sight}"
sight:
  - 007
  - fog\\nand rain
`;

const TOML = `[meta]
title = "Inn"
[decks]
meal = ["{__soup}"]
_quiet = ["hush"]
__soup = ["leek"]
[ale]
export = true
visible = true
aliases = ["beer"]
options = ["mild"]
[cellar]
options = ["damp"]
`;

test("JSON may have a byte order mark, comments, trailing commas and other values", async () => {
  const table = deckTable();
  const text =
    '\ufeff{ // note\n"$schema":"x", "_author":["me"], "n":3, "__proto__":["p"], "a":["{__proto__} {_author}", 5, /* c */],}';
  expect(await table.add("f.json", text)).toMatch(/To use with .draw: a\nLeft out 1 item/);
  expect(await table.draw("a", { d1: [1, 1, 1] })).toBe("p me");
});

test.each([
  [{}, "a, b", ["a", "b"]],
  [{ _keys: ["_c"] }, "_c", ["a", "b", "_c"]],
  [{ _export: ["a"] }, "a", ["a"]],
  [{ _exports: ["a"], _keys: ["b"] }, "a, b", ["a", "b"]],
])("with %j, %s are listed and %j can be drawn", async (metadata, listed, drawable) => {
  const table = deckTable();
  await table.add("f.json", { ...metadata, a: ["x"], b: ["x"], _c: ["x"] });
  expect((await table.say(".draw keys f")).split(": ")[1]).toBe(listed);
  for (const name of ["a", "b", "_c"]) {
    if (drawable.includes(name)) expect(await table.draw(name, { d1: [1] })).toBe("x");
    else expect(await table.draw(name)).toContain("There is no deck");
  }
});

test.each(["moor.yaml", "moor"])("YAML in %s draws its default, with replacement reversed", async (name) => {
  const table = deckTable();
  await table.add(name, YAML);
  expect(await table.draw("walk", { d1: [1, 1], d2: [1, 1] })).toBe("fog\nand rain 007 007");
  expect(await table.draw("sight")).toContain("There is no deck");
  expect(await table.say(".draw desc walk")).toContain("By Test\nVersion 3\nv3");
});

test("pasted TOML has hidden groups, tables and aliases", async () => {
  const table = deckTable();
  expect(await table.say(`.deck add\n${TOML}`, { admin: true })).toMatch(/deck Inn.*\n.*: meal, ale$/);
  expect(await table.draw("meal", { d1: [1, 1] })).toBe("leek");
  expect(await table.draw("_quiet", { d1: [1] })).toBe("hush");
  expect(await table.draw("beer", { d1: [1] })).toBe("mild");
  for (const name of ["__soup", "cellar"]) expect(await table.draw(name)).toContain("There is no deck");
});

test.each([
  ["f.json", '{\n"a": ["x"\n"y"]}', /line 3: a comma is missing/],
  ["f.json", '{\n"a": ["x]\n}', /line 2: a quotation mark is not closed/],
  ["f.json", '{"a": ["x"，"y"]}', /line 1: a curly or full-width mark/],
  ["f.yaml", "a:\n  - x\n - y", /line 3: the indentation/],
  ["f.yaml", "a:\n  - *x", /line 2: a \* names no anchor/],
  ["f.toml", '[decks]\na = ["x"]\na = ["y"]', /line 3: a name is defined twice/],
  ["f.json", '{"helpdoc": {"a": "b"}}', /help file/],
  ["f.json", '{"a": [], "_b": ["x"]}', /nothing to draw/],
  ["f.json", '["x"]', /nothing to draw/],
  ["f.json", '{"a": ["::99999999999::x"]}', /weights in "a"/],
  ["f.json", "[".repeat(100_000), /nests or repeats/],
  ["f.yaml", `a: &a [${"x".repeat(400_000)}]\nb: *a\nc: *a`, /nests or repeats/],
  ["f.json", " ".repeat(1024 * 1024 + 1), /1 MB/],
  ["f.deck", "PK\u0003\u0004", /archive/],
])("a bad %s is refused, and the old deck stays (%#)", async (name, text, cause) => {
  const table = deckTable();
  await table.add("f.json", { a: ["old"] });
  expect(await table.add(name, text)).toMatch(cause);
  expect(await table.draw("a", { d1: [1] })).toBe("old");
});

test("a file that is not UTF-8 is refused", async () => {
  const files = [{ name: "f.json", content: new Uint8Array([0x7b, 0xcf, 0xdf]) }];
  expect(await deckTable().say(".deck add", { admin: true, files })).toContain("UTF-8");
});

test("a list becomes a deck, which a second list replaces", async () => {
  const table = deckTable({ locale: "zh-CN" });
  const admin = { admin: true };
  expect(await table.say("。deck new　天氣＝晴｜ 雨 ｜｜", admin)).toContain("共 2 条");
  expect(await table.say(".draw 天气", { dice: { d2: [2] } })).toBe("ann 从「天氣」抽到：\n雨");
  expect(await table.say(".deck new 天气=雪，雾", admin)).toContain("用 | 分隔");
  expect(await table.say(".deck new 天气=雪\n雾\n雹", admin)).toContain("已替换牌堆「天气」，共 3 条");
  expect(await table.say(".deck del 天气", admin)).toContain("已删除");
  expect(await table.say(".draw 天气")).toContain("没有叫");
});

test("one group's name neither deletes nor overwrites a whole file", async () => {
  const table = deckTable();
  await table.add("f.json", { a: ["x"], b: ["y"] });
  expect(await table.say(".deck del a", { admin: true })).toContain(".deck del f");
  expect(await table.say(".deck new f=1|2", { admin: true })).toContain("already called f");
  expect(await table.add("g.json", { a: ["z"] })).toContain("An earlier file has these names too");
  expect(await table.say(".deck del F.json", { admin: true })).toBe("Deleted the deck f.");
  expect(await table.draw("a", { d1: [1] })).toBe("z");
});

test("admins and the keeper manage a place's decks, which no other place sees", async () => {
  const table = deckTable();
  const here = { user: "bob", server: "one" };
  expect(await table.say(".deck new a=x", here)).toContain("Only an admin or the keeper");
  await table.say(".kp", here);
  expect(await table.say(".deck new a=x", here)).toContain("Added");
  expect(await table.say(".deck del a", { user: "cat", server: "one" })).toContain("Only an admin");
  expect(await table.draw("a", { d1: [1] }, { channel: "other", server: "one" })).toBe("x");
  expect(await table.draw("a", {}, { channel: "far" })).toContain("There is no deck");
  expect(await table.say(".deck global new a=y", { admin: true })).toContain("Only the bot’s operator");
});

test("a group holds 50 files, and may still replace one", async () => {
  const table = deckTable();
  for (let at = 0; at < 50; at++) await table.add(`f${at}.json`, { [`g${at}`]: ["x"] });
  expect(await table.add("more.json", { a: ["x"] })).toContain("50 decks already");
  expect(await table.add("f3.json", { a: ["x"] })).toContain("Replaced");
  expect(await table.say(".draw list 2")).toContain("Page 2 of 4. Next: .draw list 3");
});

test("two files in one message are refused", async () => {
  const files = [...attached("a.json", { a: ["x"] }), ...attached("b.json", { b: ["x"] })];
  expect(await deckTable().say(".deck add", { admin: true, files })).toContain("one file at a time");
});
