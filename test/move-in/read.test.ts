import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { KINDS } from "../../src/move-in/kinds.ts";
import { movedLogs, progress } from "../../src/move-in/records.ts";
import { readBackup } from "../../src/move-in/sealdice/index.ts";
import { totalOf } from "../../src/move-in/send.ts";
import frozen from "../fixtures/move-in-1.json";
import {
  backupOf,
  character,
  databaseOf,
  formula,
  groupRow,
  LOGIN_SECRET,
  logRow,
  ownCard,
  player,
  replied,
  SMALL_TOWN,
  said,
  sqlite,
} from "./backups.ts";

const english = voiceOf("en");

async function read(contents) {
  const cargo = await readBackup(new Blob([backupOf(contents)]), sqlite);
  const preview = cargo.preview(english);
  const items = (kind) => preview.batches[kind].flatMap((_size, at) => JSON.parse(cargo.items(kind, at)));
  const left = (heading) => preview.left.find((list) => heading.test(list.heading))?.names ?? [];
  return { preview, items, left };
}

async function cardOf(values, sheet_type = "coc7") {
  const { items, preview } = await read({ attrs: [character("a", 1, "甲", values, { sheet_type })] });
  const { card } = items("cards")[0].cards[0];
  const maps = ["values", "rolls", "notes", "proficiencies"].map((name) => [
    name,
    Object.fromEntries(card[name] ?? []),
  ]);
  const dropped = preview.left.flatMap(({ names }) => names.map((name) => name.replace("QQ:1 甲: ", "")));
  return { ...card, ...Object.fromEntries(maps), dropped };
}

describe("the archive", () => {
  const whole = backupOf(SMALL_TOWN);
  const withData = (content) => backupOf({ files: { "data/default/data.db": content } });
  const data = databaseOf("create table attrs (id)", { attrs: Array.from({ length: 900 }, (_, id) => ({ id })) });

  function claimingTwoGigabytes() {
    const zip = zipSync({ "data/default/data.db": new Uint8Array(100) }, { level: 0 });
    const directory = Buffer.from(zip).lastIndexOf("PK\x01\x02");
    new DataView(zip.buffer).setUint32(directory + 24, 2 ** 31, true);
    return zip;
  }

  test.each([
    ["text", strToU8("力量50"), /not a zip/],
    ["nothing", new Uint8Array(), /not a zip/],
    ["half a zip", whole.slice(0, whole.length / 2), /cut short/],
    ["another zip", zipSync({ "a.txt": strToU8("a") }), /not a SealDice backup/],
    ["a zip that unpacks to 2 GB", claimingTwoGigabytes(), /over 800 MB/],
    ["a database that is none", withData("a".repeat(5000)), /data\.db .* damaged/],
    ["half a database", withData(data.slice(0, 8192)), /data\.db .* damaged/],
    ["an older layout", withData(databaseOf("create table attrs_user (id)")), /older layout/],
  ])("%s is refused by name", async (_what, content, cause) => {
    const error = await readBackup(new Blob([content]), sqlite).catch((thrown) => thrown);
    expect(error.explain(english)).toMatch(cause);
  });

  test("a file past the limit is refused before it is read", async () => {
    const error = await readBackup({ size: 501 * 2 ** 20 } as Blob, sqlite).catch((thrown) => thrown);
    expect(error.explain(english)).toMatch(/over 500 MB/);
  });

  test.each([
    ["slashes", (name) => name],
    ["backslashes", (name) => name.replaceAll("/", "\\")],
    ["a folder around it", (name) => `data/海豹/${name}`],
  ])("with %s, each kind is counted and no login is sent", async (_what, path) => {
    const { preview, items, left } = await read({ ...SMALL_TOWN, path });
    const counts = Object.fromEntries(KINDS.map((kind) => [kind, totalOf(preview.batches[kind], "count")]));
    expect(counts).toMatchObject({
      cards: 4,
      names: 3,
      nameplates: 1,
      groups: 2,
      teams: 1,
      bans: 2,
      decks: 2,
      texts: 3,
      logs: 3,
    });
    expect(left(/no QQ number/)).toEqual(["DISCORD:77"]);
    expect(left(/variables/)).toEqual(["QQ-Group:20002"]);
    expect(left(/Decks/)).toEqual([expect.stringMatching(/^坏\.json: /)]);
    expect(left(/Reply texts/)).toEqual([expect.stringMatching(/^其它:戳一戳: /)]);
    expect(left(/Other files/)).toEqual(["data/default/extra/qq1/session.token"]);
    expect(JSON.stringify(KINDS.map(items))).not.toContain(LOGIN_SECRET);
  });
});

describe("cards", () => {
  test("the main name wins over a stale alias, and a trained alias over an untrained main name", async () => {
    const card = await cardOf({ 侦察: 50, 侦查: 65, 图书馆使用: 20, 图书馆: 60, str: 45, $t临时: 1 });
    expect(card.values).toEqual({ 侦查: 65, 图书馆使用: 60, 力量: 45 });
    expect(card.dropped).toEqual(["侦察=50"]);
  });

  test("a group of skills does not displace the skill that its name means here", async () => {
    const card = await cardOf({ 格斗: 5, 斗殴: 25, 射击: 40, "射击:手枪": 55 });
    expect([card.values, card.dropped]).toEqual([{ 斗殴: 25, 手枪: 55 }, ["射击=40"]]);
  });

  test("only what means the same here is kept, and the rest is named", async () => {
    const card = await cardOf({
      DB: "1d4",
      刀: formula("1d4 + db"),
      职业: "记者",
      闪避: formula("敏捷/3"),
      成功数: formula("2d6>=7"),
      半句: formula("1d6 if x"),
      环: formula("环+1"),
      现金: 2.5,
      生命值: -3,
      背包: { t: 6, v: { list: [] } },
    });
    expect(card).toMatchObject({ rolls: { DB: "1d4", 刀: "1d4 + db" }, notes: { 职业: "记者" } });
    expect(card.values).toEqual({ 生命值: 0, 现金: 2 });
    expect(card.dropped).toEqual(["闪避", "成功数", "半句", "环", "背包", "生命值 -3 → 0", "现金 2.5 → 2"]);
  });

  test("a D&D card keeps its training, slots and totals", async () => {
    const card = await cardOf(
      {
        ...{ 力量: 16, 感知: 14, hp: 0, hpmax: 20, ac: 15, DSS: 1, DSF: 2, $buff_hp: 4, $stp_力量: 1 },
        ...{ $法术位上限_1: 4, $法术位_1: 1, 察觉: 5, 力量豁免: 6 },
        运动: formula("pbCalc()", { base: 1, factor: 0.5 }),
        长剑: formula("1d8+力量调整值"),
        负重: formula("力量*15"),
      },
      "dnd5e",
    );
    expect(card.values).toEqual({
      ...{ 力量: 16, 感知: 14, 生命值: 0, 生命值上限: 20, 护甲等级: 15, 临时生命: 4, 熟练: 2 },
      ...{ 一环法术位上限: 4, 一环法术位: 1, 运动: 1, 察觉: 3, 力量豁免额外: 1 },
    });
    expect(card).toMatchObject({
      game: "dnd",
      proficiencies: { 力量: 1, 运动: 0.5 },
      rolls: { 长剑: "1d8+力量" },
      deathSaves: { successes: 1, failures: 2 },
      dropped: ["负重"],
    });
  });

  test("a binding decides which card is in use, and never lends another person's", async () => {
    const { items } = await read({
      attrs: [
        character("a", 1, "007", { 力量: 1 }),
        ownCard(10, 1, { 力量: 2 }, { binding_sheet_id: "a" }),
        ownCard(11, 1, { 力量: 3 }),
        ownCard(12, 1, {}),
        { ...ownCard(0, 1, {}, { binding_sheet_id: "a" }), id: "PG-QQ:1-QQ:1" },
        ownCard(10, 2, {}, { binding_sheet_id: "a" }),
      ],
      group_player_info: [player(11, 1, " 甲@乙\n")],
    });
    expect(items("cards").flatMap(({ cards }) => cards.map(({ card, channels }) => [card.name, channels]))).toEqual([
      ["No.007", ["private:onebot:1", "onebot:10"]],
      ["甲 乙", ["onebot:11"]],
      ["QQ1", []],
    ]);
  });

  test("past 50 cards the oldest is named, and an unreadable row stops nothing", async () => {
    const attrs = Array.from({ length: 51 }, (_, at) => character(`a${at}`, 1, `卡${at}`, {}, { updated_at: at }));
    const { items, left } = await read({ attrs: [...attrs, character("x", 2, "坏", {}, { data: "{" })] });
    expect(items("cards").map(({ cards }) => cards.length)).toEqual([50]);
    expect([left(/past a person's 50/), left(/cannot be read/)]).toEqual([["QQ:1 卡0"], ["QQ:2 坏"]]);
  });
});

test.each([
  [{}, { game: "coc", rule: "C0" }],
  [
    { cocRuleIndex: 11, diceSideNum: 100 },
    { game: "coc", rule: "DG" },
  ],
  [
    { cocRuleIndex: 20, active: false, botList: [] },
    { game: "coc", rule: "C0", bot: "off" },
  ],
  [
    { system: "dnd5e", cocRuleIndex: 2, diceSideExpr: "d20" },
    { game: "dnd", rule: "C2" },
  ],
  [
    { system: "no-such", diceSideNum: 6 },
    { game: "coc", rule: "C0", die: "6" },
  ],
  [{ diceSideExpr: "2d6" }, { game: "coc", rule: "C0" }],
])("a group with %j gets %j", async (data, settings) => {
  const { items } = await read({ group_info: [groupRow(1, data)] });
  expect(Object.fromEntries(items("groups")[0].settings)).toEqual(settings);
});

describe("logs", () => {
  const eventsOf = async (log_items) => (await read({ logs: [logRow(1, 1, "夜")], log_items })).items("logs")[0].events;

  test("replies join their own commands, and a hidden result, a recall and a picture's address stay behind", async () => {
    const sanity = { cmd: "sc", pcName: "甲", items: [{ outcome: 80, rank: -1, sanOld: 50, sanNew: 47 }] };
    const events = await eventsOf([
      said(1, 1, "甲", ".sc 1/3", { command_id: 1 }),
      said(1, 2, "乙", "。rh 心理学", { command_id: 2 }),
      replied(1, 2, "暗骰"),
      replied(1, 1, "失败", sanity),
      replied(1, 2, "D100=4"),
      said(1, 1, "甲", "撤回", { removed: 1 }),
      said(1, 1, "甲", "[CQ:reply,id=3][CQ:at,qq=2] 看&#91;这&#93;[CQ:image,file=a.png]"),
      replied(1, 0, "欢迎"),
    ]);
    expect(events.map(({ owner, kind, text, reply }) => [owner, kind, text, reply])).toEqual([
      ["onebot:1", "command", ".sc 1/3", "失败"],
      ["onebot:2", "command", "。rh 心理学", "暗骰"],
      ["onebot:1", "chat", "@2 看[这][图片]", ""],
      ["onebot:99999", "chat", "欢迎", ""],
    ]);
    expect(JSON.parse(events[0].data)).toEqual({
      checks: [{ level: "failure", skill: "理智", roll: 80 }],
      changes: [{ kind: "SAN", from: 50, to: 47 }],
    });
  });

  test("a log of more than 5 MB goes on in a second, and a group's 21st log is named", async () => {
    const logs = Array.from({ length: 20 }, (_, at) => logRow(at + 1, 1, `第${at + 1}夜`));
    const long = Array.from({ length: 400 }, () => said(20, 1, "甲", "雨".repeat(5000)));
    const { items, left } = await read({
      logs,
      log_items: [...logs.map(({ id }) => said(id, 1, "甲", "好")), ...long],
    });
    const runs = items("logs").filter(({ name }) => name === "第20夜");
    expect([new Set(runs.map(({ id }) => id)).size, runs.flatMap(({ events }) => events).length]).toEqual([2, 401]);
    expect(left(/newest 20/)).toEqual(["QQ-Group:1 第1夜"]);
  });
});

test.each(Object.entries(frozen))("a record of %s in format 1 opens whole", (name, value) => {
  expect({ movedLogs, progress }[name].at("any").decode({ format: 1, body: JSON.stringify(value) })).toEqual(value);
});
