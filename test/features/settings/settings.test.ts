import { expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { spellWord } from "../../../src/core/spelling.ts";
import { openTable } from "../../support/table.ts";

const admin = { admin: true };

test("only an admin changes a group's settings, and anyone their own private chat's", async () => {
  const table = openTable({ locale: "en" });
  for (const typed of [".set 20", ".set dnd", ".config karmic on", ".bot off"]) {
    expect(await table.say(typed)).toMatch(/admin can change/);
  }
  expect(await table.say(".set 20", { channel: null })).toBe("die: 100 → 20");
  await table.say(".r", { channel: null, dice: { d20: [1] } });
  await table.say(".r", { dice: { d100: [1] } });
  await table.say(".r", { user: "bob", channel: null, dice: { d100: [1] } });
});

test("a game brings its die and its rule", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".set 6", admin);
  expect(await table.say(".set DND", admin)).toMatch(/default die is D20/);
  await table.say(".r", { dice: { d20: [1] } });
  expect(await table.say(".config game dg", admin)).toMatch(/D100, and the house rule is DG/);
  expect(await table.say("。ｓｅｔ　ｃｏｃ", admin)).not.toMatch(/rule is DG/);
});

test("a new language is confirmed in that language, and belongs to one channel", async () => {
  const table = openTable();
  expect(await table.say(".config lang English", admin)).toBe("lang: zh-CN → en");
  expect(await table.say(".r d4", { dice: { d4: [1] } })).toMatch(/^ann rolls/);
  expect(await table.say(".r d4", { channel: "other", dice: { d4: [1] } })).toMatch(/^ann 掷出/);
  await table.say(".config lang reset", admin);
  expect(await table.say(".r d4", { dice: { d4: [1] } })).toMatch(/^ann 掷出/);
});

test.each([
  [".config volly classic", /no setting "volly". Did you mean volley/],
  [".config volley fast", /volley cannot be "fast". It takes: classic \/ rulebook/],
  [".config die 0", /1 to 10000/],
  [".config die 1 0", /1 to 10000/],
  [".config kcd.players 13", /2 to 12/],
  [".config exit on", /operator/],
  [".config __proto__ on", /no setting/],
  [".set 2.5", /takes a game/],
])("%s is refused and changes nothing", async (typed, reason) => {
  const table = openTable({ locale: "en" });
  const before = await table.say(".config");
  expect(await table.say(typed, admin)).toMatch(reason);
  expect(await table.say(".config")).toBe(before);
});

test(".bot off silences all but .bot on", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".bot off", admin);
  for (const typed of [".r", ".help", ".config", ".bot off", ".r 1d", "骰子开局"]) {
    expect(await table.say(typed, admin)).toBe("");
  }
  expect(await table.say(".bot on")).toMatch(/admin/);
  expect(await table.say(".bot on", admin)).toMatch(/is on/);
  await table.say(".r", { dice: { d100: [1] } });
});

test.each(CATALOGUE.families)("the %s family can be switched off", async (family) => {
  const table = openTable({ locale: "en" });
  const members = CATALOGUE.commands.filter((command) => command.family === family && command.when === undefined);
  expect(members).not.toEqual([]);
  await table.say(`.config ${family} off`, admin);
  for (const { words } of members) expect(await table.say(spellWord(words[0]))).toContain(`.config ${family} on`);
});
