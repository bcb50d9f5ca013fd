import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { quote } from "../../../src/cards/string/source.ts";
import { termsOf } from "../../../src/cards/vocabulary.ts";
import { openTable } from "../../support/table.ts";
import { GAMES, RULES } from "./strings.ts";

const [INVESTIGATOR, ROGUE] = readFileSync("test/fixtures/exported-cards.txt", "utf8").trim().split(/\r?\n/);

test("a frozen export of an investigator opens", async () => {
  const table = openTable();
  await table.say(INVESTIGATOR);
  expect(await table.say(".st show")).toBe(
    "艾达·格雷 的角色卡（CoC，房规 C0）\n力量 40，体质 60，体型 45，意志 70\n生命值 4/10，理智 64，魔法值 14/14，DB +1D4，体格 0\n" +
      "步枪/霰弹枪 55\n拉丁语 41，M16弹药 30，欠款 -20\n&长剑=1d8+db\n身受重伤。",
  );
  expect(await table.say(".st export")).toBe(INVESTIGATOR);
});

test("a frozen export of a D&D card opens, but only where D&D is played", async () => {
  const table = openTable({ locale: "en" });
  expect(await table.say(ROGUE)).toContain(".set dnd");
  await table.say(".set dnd", { admin: true });
  await table.say(ROGUE);
  expect(await table.say(".st show")).toMatch(
    /^Jack "Ace" Doe: 2 \(D&D\).*Stealth \+9.*Perception \+6.*1 passed, 2 failed$/s,
  );
  expect(await table.say(".st export")).toBe(ROGUE);
});

test("a long card comes as several commands, or as a file where there are files", async () => {
  const values = Array.from({ length: 300 }, (_, index) => `"技能${index}":${index}`).join(" ");
  const [table, withFiles] = [openTable(), openTable({ files: true })];
  for (const each of [table, withFiles]) await each.say(`.st 艾达-${values}`);
  const exported = await table.say(".st export");
  expect((await withFiles.replies(".st export"))[0].file.content).toBe(`${exported}\n`);
  for (const command of exported.split("\n")) {
    expect(Buffer.byteLength(command)).toBeLessThanOrEqual(2400);
    await table.say(command, { user: "bob" });
  }
  expect(await table.say(".st show", { user: "bob" })).toBe(await table.say(".st show"));
});

const AWKWARD = `M16 弹药 d 6 d6 力量 敏捷 hp HP str 偵查 射击 语言 减 show del name 姓名 职业 施法 save crit db x __proto__ é 😀 Ω - + * / : ： = & # " “ ' ( ) [ ] , . \\ _`;
const awkward = fc
  .array(fc.constantFrom(...AWKWARD.split(" "), " "), { minLength: 1, maxLength: 4 })
  .map((parts) => parts.join(""));
const notation = fc.constantFrom("1d8+db", "2 # d20 + 力量", "max(1, d4)*2", "d20 adv", "10d6>=5", "（１d6）×5", "-1");

function entryOn(game) {
  const term = fc.constantFrom(...termsOf(RULES[game]).map(({ name }) => name));
  const set = (name, star = fc.constant("")) =>
    fc
      .tuple(name, star, fc.integer({ min: -2, max: 30 }))
      .map(([typed, mark, value]) => `${quote(typed)}${mark}=${value}`);
  return fc.oneof(
    { weight: 5, arbitrary: set(awkward) },
    { weight: 2, arbitrary: set(term, fc.constantFrom("", ...(game === "dnd" ? ["*", "*2", "*0.5"] : []))) },
    fc.tuple(awkward, notation).map(([name, roll]) => `&${name}=${roll}`),
    fc.constantFrom("hp=9 hpmax=9 hp-9", "san=50 san-3", "#rule=C3", '#mark="侦查"', "施法属性:法师", "隐匿*"),
  );
}

test.each(GAMES)(
  "what a %s card exports imports to the same card",
  async (game) => {
    const cards = fc.tuple(
      fc.option(awkward),
      fc.array(entryOn(game), { minLength: 1, maxLength: 8 }),
      fc.constantFrom("en", "zh-CN"),
    );
    await fc.assert(
      fc.asyncProperty(cards, async ([name, entries, locale]) => {
        const table = openTable({ locale });
        const twin = { channel: "other", user: "bob" };
        for (const from of [{}, twin]) {
          await table.say(`.set ${game}`, { ...from, admin: true });
          await table.say(".nn N", from);
        }
        if (name !== null) await table.say(`.pc new ${name}`);
        for (const entry of entries) await table.say(`.st ${entry}`);
        const [exported] = await table.replies(".st export");
        fc.pre(!exported.refusal);
        expect(await table.say(exported.text, twin)).not.toMatch(
          /Could not read|Not stored|Nothing changed|无法识别|未录入|未作改动/,
        );
        expect(await table.say(".st export", twin)).toBe(exported.text);
        expect(await table.say(".st show", twin)).toBe(await table.say(".st show"));
      }),
      { seed: 7, numRuns: 150 },
    );
  },
  30_000,
);
