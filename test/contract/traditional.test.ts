import { describe, expect, test } from "vitest";
import { findTerm, termsOf } from "../../src/cards/vocabulary.ts";
import { CATALOGUE } from "../../src/catalogue.ts";
import { localeFor } from "../../src/core/messages/locale.ts";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { roll } from "../../src/library.ts";
import { COMMANDS, gameOf, helpOf, nameOf } from "../support/registry.ts";
import { openTable } from "../support/table.ts";
import { prepareTable } from "./prepared-table.ts";

test.each([
  ["zh-TW", "zh-TW"],
  ["zh_HK.UTF-8", "zh-TW"],
  ["zh-Hant", "zh-TW"],
  ["zh-Hans-HK", "zh-CN"],
  ["zh", "zh-CN"],
  ["fr", "en"],
])("%s is answered in %s", (tag, locale) => {
  expect(localeFor(tag)).toBe(locale);
});

test("the bot's words are traditional, and a player's stay as they were typed", async () => {
  const table = openTable();
  await table.say(".config lang 繁體", { admin: true });
  await table.say(".nn 发条");
  expect(await table.say(".r d6 后门的数据", { dice: { d6: [4] } })).toBe("发条 擲出（后门的数据）d6 = 4");
  expect(await table.say(".kp")).toContain("守密人");
});

test("the library rolls in it", () => {
  expect(roll("d6>=5", { locale: "zh-TW", random: () => 1 }).text).toContain("失敗");
});

test.each(CATALOGUE.systems.map(({ id, card }) => [id, card]))(
  "every term of %s can be typed as it is shown",
  (_, rules) => {
    const misread = termsOf(rules).filter((term) => findTerm(rules, voiceOf("zh-TW").term(term.name)) !== term);
    expect(misread).toEqual([]);
  },
);

describe.each(COMMANDS.map((command) => [nameOf(command), command]))(".%s", (name, command) => {
  test("each example is taken in traditional characters as it is in simplified ones", async () => {
    const refusalsIn = async (locale) => {
      const say = await prepareTable(name, gameOf(command), "zh-CN");
      const refused = [];
      for (const typed of helpOf(command, locale).examples) refused.push((await say(typed))[0]?.refusal ?? false);
      return refused;
    };
    expect(await refusalsIn("zh-TW")).toEqual(await refusalsIn("zh-CN"));
  });
});
