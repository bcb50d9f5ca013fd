import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

const CARD = ".st 林晚秋-敏捷60 san55 hp10 hpmax12 幸运40";

/** `renames` gives each nickname that a message sets, as `place person: text`. */
async function seated(card = CARD, game = "coc") {
  const table = openTable({ can: { nickname: true } });
  await table.say(`.set ${game}`, { admin: true });
  await table.say(card);
  async function renames(text, from) {
    const actions = (await table.replies(text, from)).flatMap((reply) => reply.actions ?? []);
    return actions.map(({ channel, person, nickname }) => `${channel} ${person}: ${nickname}`);
  }
  return { ...table, renames };
}

test.each([
  [".sn coc", "林晚秋 SAN55 HP10/12 DEX60"],
  ["。SN　COC", "林晚秋 SAN55 HP10/12 DEX60"],
  [".sncoc", "林晚秋 SAN55 HP10/12 DEX60"],
  [".sn on", "林晚秋 SAN55 HP10/12 DEX60"],
  [".sn cocL", "林晚秋 san55 hp10/12 dex60"],
  [".sn none", "林晚秋"],
  [".sn expr {$t玩家_RAW} 运{幸运}", "林晚秋 运40"],
  [".sn expr ｛名字｝ 運｛幸運｝", "林晚秋 運40"],
  [".sn {name} 弹药{弹药} HP{hp}", "林晚秋 HP10"],
])("%s gives %s", async (typed, nickname) => {
  expect(await (await seated()).renames(typed)).toEqual([`table ann: ${nickname}`]);
});

test("a D&D nameplate works out the spell save DC and passive Perception", async () => {
  const { renames } = await seated(".st Mira-wis16 level5 察觉*:0 casting:cleric hp30 hpmax38 ac18", "dnd");
  expect(await renames(".sn dnd")).toEqual(["table ann: Mira HP30/38 AC18 DC14 PP16"]);
});

test("an agent's nameplate has Willpower", async () => {
  const { renames } = await seated(".st Kay-str12 con10 dex14 pow13", "dg");
  expect(await renames(".sn on")).toEqual(["table ann: Kay SAN65 HP11/11 WP13 DEX14"]);
});

test("it follows whatever changes what it shows, and nothing else", async () => {
  const { renames, say } = await seated();
  await say(".sn coc");
  expect(await renames(".sc 1/2", { dice: { d100: [90] } })).toEqual(["table ann: 林晚秋 SAN53 HP10/12 DEX60"]);
  expect(await renames(".undo")).toEqual(["table ann: 林晚秋 SAN55 HP10/12 DEX60"]);
  expect(await renames(".st hp-1 @ann", { user: "kim", admin: true })).toEqual([
    "table ann: 林晚秋 SAN55 HP9/12 DEX60",
  ]);
  expect(await renames(".nn 阿秋")).toEqual(["table ann: 阿秋 SAN55 HP9/12 DEX60"]);
  expect(await renames(".st 幸运-1")).toEqual([]);
});

test("a change made in private reaches the group", async () => {
  const { renames, say } = await seated();
  await say(".sn coc");
  expect(await renames(".st hp-2", { channel: null })).toEqual(["table ann: 林晚秋 SAN55 HP8/12 DEX60"]);
  await say(".config sn off", { admin: true });
  expect(await renames(".st hp-2", { channel: null })).toEqual([]);
  expect(await renames(".st hp-2")).toEqual([]);
});

test(".sn off gives the old name back, and stops", async () => {
  const { renames, say } = await seated();
  await say(".sn coc");
  expect(await renames(".sn off")).toEqual(["table ann: ann"]);
  expect(await renames(".st hp-1")).toEqual([]);
});

test.each([
  ".sn expr {hp+1}",
  ".sn expr {% 1 %}",
  ".sn expr {hp",
  ".sn expr",
  `.sn expr ${"长".repeat(121)}`,
  ".sn fate",
])("%s is refused, and the old template stays", async (typed) => {
  const { replies, say } = await seated();
  await say(".sn none");
  expect(await replies(typed)).toMatchObject([{ refusal: true }]);
  expect(await say(".sn")).toContain("{name}");
});

test("where nicknames cannot be set, it gives the text and keeps nothing", async () => {
  const { say } = openTable();
  await say(CARD);
  expect(await say(".sn coc")).toContain("手动改成：林晚秋 SAN55 HP10/12 DEX60");
  expect(await say(".sn")).toContain("没有开启");
});

test.each([
  ["林晚秋 SAN55 HP10/12 DEX60", "林晚秋"],
  ["Old Tom hp10/10 ac8 dc6 pp8", "Old Tom"],
  ["Agent DC1", "Agent DC1"],
])("a group card of %s that the bot did not make is the name %s", async (user, name) => {
  expect(await openTable().say(".nn", { user })).toContain(`叫 ${name}。`);
});

test("another bot's word gets silence", async () => {
  expect(await (await seated()).say(".snake")).toBe("");
});
