import { expect, test } from "vitest";
import { nameOf } from "../../src/web/bot/example-table.ts";
import { COMMANDS, searchCommands } from "../../src/web/commands/search.ts";
import { SYNONYMS } from "../../src/web/commands/synonyms.ts";

const found = (query) => searchCommands(query).map(nameOf);

test.each([
  ["san", "sc"],
  ["ＳＡＮ check", "sc"],
  ["理智", "sc"],
  ["录卡", "st"],
  ["錄卡", "st"],
  ["opposed", "rav"],
  ["oposed", "rav"],
  ["ra", "ra"],
  ["death save", "ds"],
  ["暗骰", "rh"],
  ["怎么录卡", "st"],
])("%s finds .%s first", (query, name) => {
  expect(found(query)[0]).toBe(name);
});

test.each([
  ["人物卡", ["st", "pc"]],
  ["character", ["st", "pc"]],
  ["initiative", ["ri", "init"]],
  ["先攻", ["ri", "init"]],
])("%s finds %j among the first five", (query, names) => {
  expect(found(query).slice(0, 5)).toEqual(expect.arrayContaining(names));
});

test("a word with its dot finds that command alone, and nonsense finds nothing", () => {
  expect(found("。ＯＤＤＳ")).toEqual(["odds"]);
  expect(found("xqzzy")).toEqual([]);
  expect(found("!?")).toEqual([]);
});

test("every synonym belongs to a command", () => {
  expect(COMMANDS.map(nameOf)).toEqual(expect.arrayContaining(Object.keys(SYNONYMS)));
});
