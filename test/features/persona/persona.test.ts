import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUE } from "../../../src/catalogue.ts";
import { KEYS } from "../../../src/features/persona/import/keys.ts";
import { OPEN_IDS, sentencesIn } from "../../../src/features/persona/sentences.ts";
import { seededDice } from "../../support/dice.ts";
import { open } from "./table.ts";

const PLAYER = { user: "bob", admin: false };

test("every sentence that is said to be open exists, and every key of another bot leads to one", () => {
  expect([...sentencesIn(CATALOGUE).keys()]).toEqual(OPEN_IDS);
  expect([...KEYS.values()].flat().filter((id) => !OPEN_IDS.includes(id))).toEqual([]);
});

test.each(["en", "zh-CN", "zh-TW"])("every sentence can be listed and previewed in %s", async (locale) => {
  const { replies } = open();
  for (const id of OPEN_IDS) {
    for (const typed of [`.persona list ${id}`, `.persona set ${id} {bot}: {usual}`]) {
      const [{ text, refusal }] = await replies(typed, { locale, channel: id });
      expect({ typed, refusal, broken: /undefined|NaN/.test(text) }).toEqual({ typed, broken: false });
    }
  }
});

test("the group's text wins over the operator's, which wins over the bot's", async () => {
  const { say } = open();
  await say(".persona global set level.critical theirs", { user: "root" });
  await say(".persona set level.critical ours");
  expect(await say(".ra 60")).toContain("D100=1/60 ours");
  expect(await say(".ra 60", { channel: "t:2" })).toContain("D100=1/60 theirs");
  await say(".persona reset level.critical");
  expect(await say(".ra 60")).toContain("D100=1/60 theirs");
  await say(".persona global reset", { user: "root" });
  expect(await say(".ra 60")).toContain("D100=1/60 Critical success");
});

test("the name is heard in .bot, .help, decks and texts", async () => {
  const { say } = open();
  await say(".persona name Vesper");
  await say(".deck new who={self}");
  await say(".persona set level.critical {bot} bows to {player}");
  for (const typed of [".bot", ".help", ".persona", ".draw who"]) expect(await say(typed)).toContain("Vesper");
  expect(await say(".ra 60", PLAYER)).toContain("Vesper bows to bob");
  await say(".persona reset name");
  expect(await say(".ra 60")).toContain("edgedice bows to ann");
});

test("only an admin, the keeper or the operator changes it", async () => {
  const { say } = open();
  for (const action of ["name X", "set level.failure X", "add level.failure X", "reset", "import {}"])
    expect(await say(`.persona ${action}`, PLAYER)).toContain("Only an admin or the keeper");
  expect(await say(".persona global name X")).toContain("Only the bot's operator");
  await say(".kp", PLAYER);
  expect(await say(".persona name X", PLAYER)).toBe("My name is now X.");
  const inServer = { ...PLAYER, channel: "t:3", server: "server:1" };
  await say(".kp", inServer);
  expect(await say(".persona name X", inServer)).toContain("serves the whole server");
});

test.each([
  ".persona set level.critical 好耶{bot}",
  "。文案 设置 大成功 好耶｛骰子｝",
  ".PERSONA SET Level.Critical=好耶{ BOT }",
  ".persona set level.critical好耶{bot}",
  ".persona set 大成功：好耶{bot}",
])("%s is understood", async (typed) => {
  const { say } = open();
  await say(typed);
  expect(await say(".ra 60")).toContain("D100=1/60 好耶edgedice");
});

test.each([
  ["level.failure {nothing}", "has no {nothing}"],
  ["level.failure a {bot", "no partner"],
  ["level.failure {% 1+1 %}", "never run"],
  ["level.failure D100=1/60", "pass for a result"],
  ["level.failure Ｄ１００＝\u200b１", "pass for a result"],
  ["level.failure +20", "pass for a result"],
  ["roll.heading {name} rolls 10+", "pass for a result"],
  ["coc.sanity.change {usual}+5", "pass for a result"],
  ["coc.sanity.change {after} from {before}", "has no {after}"],
  ["hidden.sealed seal 0123456789abcdef0123456789abcdef", "or a seal"],
  [`level.failure ${"a".repeat(301)}`, "at most 300"],
  ["hidden.revealed x", "not a sentence that can be reworded"],
  ["unread.inReason x", "not a sentence that can be reworded"],
  ["log.kept.chat x", "not a sentence that can be reworded"],
  ["level.critcal x", "Did you mean level.critical"],
  ["level.failure", "Give an id and the new words"],
])("set %s is refused", async (typed, why) => {
  const { say } = open();
  expect(await say(`.persona set ${typed}`)).toContain(why);
  expect(await say(".persona")).toContain("0 sentences");
});

test("the bot's own sentence follows a text that would lose something", async () => {
  const { say } = open();
  await say(".persona set roll.heading The bones clatter.");
  await say(".persona set coc.sanity.change It hurts.");
  expect(await say(".r 2d6")).toBe("The bones clatter.\nann rolls 2d6 = [1, 1] = 2");
  await say(".st san60");
  expect(await say(".sc 1/1")).toMatch(/It hurts\.\n\S+ 60 → 59/);
});

test("a seal covers the bot's own words, and a persona only speaks before it", async () => {
  const [plain, voiced] = [open(), open()];
  await voiced.put("persona/t:1", {
    texts: [
      ["hidden.sealed", [["Something stirs.", 1]]],
      ["level.critical", [["Huzzah", 1]]],
    ],
  });
  const [whisper, sealed] = await plain.replies(".rah 60");
  expect((await voiced.replies(".rah 60")).map(({ text }) => text)).toEqual([
    whisper.text,
    `Something stirs.\n${sealed.text}`,
  ]);
});

test("variants and draws take none of the game's dice, and each is picked as often as its weight says", async () => {
  let dice = 0;
  const { say, put } = open(() => ++dice && 1);
  await put("persona/t:1", {
    texts: [
      [
        "level.critical",
        [
          ["plain", 1],
          ["{draw:omen}", 3],
        ],
      ],
    ],
  });
  await say(".deck new omen=crow|owl");
  const heard = { plain: 0, crow: 0, owl: 0 };
  for (let roll = 0; roll < 400; roll++) heard[/60 (\w+)/.exec(await say(".ra 60"))[1]]++;
  expect(dice).toBe(400);
  expect(Math.abs(heard.plain - 100)).toBeLessThan(35);
  expect(Math.abs(heard.crow - 150)).toBeLessThan(35);
});

test("ten commands in a message are all answered, though each draws from a large deck", async () => {
  const { say } = open();
  const omen = Array.from({ length: 3000 }, (_, at) => `omen ${at} ${"z".repeat(20)}`);
  await say(".deck add", { file: JSON.stringify({ omen }) });
  await say(".persona set level.critical {draw:omen}");
  const sayMany = (count) => say(Array(count).fill(".ra 60").join("\n"));
  expect((await sayMany(3)).match(/D100=1\/60 omen \d+/g)).toHaveLength(3);
  expect((await sayMany(10)).match(/D100=1\/60/g)).toHaveLength(10);
});

test("a deck that is missing is named, and one that spells a result is not heard", async () => {
  const { say } = open();
  expect(await say(".persona set level.critical {draw:lies}")).toContain("Nothing can be drawn from lies");
  await say(".deck new lies=D100=99/60");
  expect(await say(".ra 60")).toContain("D100=1/60 Critical success");
});

test("words give way when they would make a reply too long, and the dice stay the same", async () => {
  const [plain, voiced] = [open(seededDice(4)), open(seededDice(4))];
  for (const level of ["success", "failure"]) await voiced.say(`.persona set level.${level} ${"la ".repeat(99)}`);
  expect(await voiced.say(".ra 10# 50")).toBe(await plain.say(".ra 10# 50"));
});

test("a table of odds keeps the names of the verdicts", async () => {
  const { say } = open();
  const before = await say(".odds ra 60");
  await say(".persona set level.critical Huzzah");
  expect(await say(".odds ra 60")).toBe(before);
});

test("a private chat's persona goes with .forget me", async () => {
  const { say } = open();
  const alone = { channel: undefined };
  await say(".persona name Vesper", alone);
  await say(/\.forget me \S+/.exec(await say(".forget me", alone))[0], alone);
  expect(await say(".persona", alone)).toContain("I am edgedice");
});

test("the first stored format opens", async () => {
  const { say, put } = open((sides) => Math.min(sides, 70));
  for (const { key, body } of JSON.parse(readFileSync("test/fixtures/persona-1.json", "utf8"))) await put(key, body);
  expect(await say(".ra 60")).toContain("D100=70/60 Vesper sighs.");
  expect(await say(".r d6")).toBe("ann casts the bones: d6 = 6");
});
