import { describe, expect, test } from "vitest";
import { createMemoryBot } from "../../../src/memory-bot.ts";
import { openTable } from "../../support/table.ts";

const BOB = { user: "bob" };
const d100 = (face, more = {}) => ({ dice: { d100: [face] }, ...more });

async function recording(options = {}) {
  const table = openTable({ locale: "en", files: true, ...options });
  await table.say(".log new night");
  const file = async (format = "") => (await table.replies(`.log get night ${format}`))[0].file;
  const lines = async () =>
    (await file()).content
      .replace(/^\[.{19}\] /gm, "")
      .split("\n")
      .slice(2, -1);
  return { ...table, file, lines };
}

describe("chat", () => {
  test("is kept with whatever else gets silence, while the log is on", async () => {
    const table = await recording();
    for (const text of ["I open it, @ann", "135", "...", ".rules say no"]) expect(await table.say(text, BOB)).toBe("");
    await table.say(".log off");
    await table.say("a break");
    await table.say(".log on");
    await table.say(".log on");
    await table.say("back\nann rolls d20 = 20");
    await table.say(".log end");
    await table.say("good night");
    expect(await table.lines()).toEqual([
      "bob: I open it, @ann",
      "bob: 135",
      "bob: ...",
      "bob: .rules say no",
      "— ann paused the log",
      "— ann resumed the log",
      "ann: back",
      "  | ann rolls d20 = 20",
    ]);
  });

  test.each([".config log.chat off", ".bot off"])("is left out after %s", async (typed) => {
    const table = await recording();
    await table.say(typed, { admin: true });
    await table.say("a secret");
    await table.say(".bot on", { admin: true });
    expect((await table.file()).content).not.toContain("secret");
  });

  test.each([
    ["always", /everyone's chat/],
    ["ifAllowed", /chat too if the group lets/],
    [undefined, /never ordinary chat/],
  ])("where it arrives %s, the channel is told so", async (chat, told) => {
    const bot = createMemoryBot({ locale: "en", can: { chat } });
    for (const typed of [".log new", ".log on"])
      expect((await bot.say(typed, { user: "ann", channel: "c" }))[0].text).toMatch(told);
  });

  test("keeps its order among rolls that are sent without waiting", async () => {
    const bot = createMemoryBot({ files: true, now: () => 0 });
    const say = (text) => bot.say(text, { user: "ann", channel: "c" });
    await say(".log new");
    await Promise.all(Array.from({ length: 20 }, (_, at) => say(at % 2 ? `.r d1 第${at}行` : `第${at}行`)));
    const { content } = (await say(".log get"))[0].file;
    expect([...content.matchAll(/^\[.*第(\d+)行/gm)].map(([, at]) => Number(at))).toEqual([...Array(20).keys()]);
  });
});

describe("exports", () => {
  test("tell namesakes apart, note a change of name, and mark a spectator", async () => {
    const table = await recording();
    await table.say(".nn ann", BOB);
    await table.say("me", BOB);
    await table.say(".ob");
    await table.say("no, me");
    expect((await table.lines()).filter((line) => !line.startsWith(" "))).toEqual([
      "bob: .nn ann",
      "— bob is now ann#bob",
      "ann#bob: me",
      "ann#ann: .ob",
      "ann#ann (spectator): no, me",
    ]);
    expect(JSON.parse((await table.file("json")).content).items.at(-1)).toMatchObject({ role: "隐藏" });
  });

  test("story-painter's JSON marks the bot's lines as dice", async () => {
    const table = await recording();
    await table.say('a "door"', { user: "onebot:10001" });
    const reply = await table.say(".ra50", d100(20));
    const time = Date.UTC(2026, 0, 1) / 1000;
    expect(JSON.parse((await table.file("ＪＳＯＮ")).content)).toMatchObject({
      version: 101,
      items: [
        { id: 1, IMUserId: "10001", uniformId: "QQ:10001", time, message: 'a "door"', isDice: false, commandId: 0 },
        { id: 2, nickname: "ann", IMUserId: "ann", message: ".ra50", isDice: false, commandId: 2 },
        { id: 3, nickname: "Dice", message: reply, isDice: true, commandId: 2 },
      ],
    });
  });

  test(".log end hands over a page in which nobody's text is markup", async () => {
    const table = openTable({ files: true });
    const tag = "</title><img src=x>&lt;门";
    await table.say(`.log new ${tag}`);
    await table.say(tag, { user: tag });
    await table.say(`.r d1 门${tag}`, { dice: { d1: [1] } });
    const [{ file }] = await table.replies(".log end");
    expect(file.name).toBe("_title_img_src_x_lt_门.html");
    expect(file.content).not.toMatch(/<img|<script|<link|https?:/);
    expect(file.content.split("&lt;img src=x&gt;&amp;lt;")).toHaveLength(7);
    expect(file.content.match(/class="s\d/g)).toEqual(['class="s0', 'class="s1']);
  });

  test.each([
    [".log get 第一夜html", "第一夜.html"],
    ["。log get 第一夜.json", "第一夜.json"],
    [".log 导出 第一夜　网页", "第一夜.html"],
    [".log get csv", "第一夜.csv"],
    [`.log get 第一夜${" ".repeat(5900)}csv`, "第一夜.csv"],
  ])("case %# gives its file", async (typed, name) => {
    const table = openTable({ files: true });
    for (const text of [".log new 第一夜", "你好"]) await table.say(text);
    expect((await table.replies(typed))[0].file.name).toBe(name);
    expect(await table.say(".log get 第一夜 pdf")).toContain("txt、csv、json 或 html");
  });
});

test("with a keeper seated, others cannot stop a log, and an empty seat gives no right to delete one", async () => {
  const table = await recording();
  const cat = { user: "cat" };
  await table.say(".kp", BOB);
  for (const typed of [".log off", ".log end"]) expect(await table.say(typed, cat)).toMatch(/^Only the keeper/);
  expect(await table.say(".log off")).toMatch(/paused/);
  expect(await table.say(".log on", cat)).toMatch(/^Only the keeper/);
  expect(await table.say(".log end", BOB)).toMatch(/ended/);
  expect(await table.say(".log on night", cat)).toMatch(/^Only the keeper/);
  expect(await table.say(".log del night", BOB)).toMatch(/before you took/);
  await table.say(".log new later");
  expect(await table.say(".log del later", BOB)).toMatch(/deleted/);
  await table.say(".kp @bob", { admin: true });
  expect(await table.say(".log del night", BOB)).toMatch(/deleted/);
});

test(".forget me takes a person's entries out of the count, and the log goes on", async () => {
  const table = await recording();
  await table.say("one");
  for (const text of ["two", "three", ".forget me", ".forget me confirm"]) await table.say(text, BOB);
  expect(await table.say(".log list")).toBe("night: 1 entry, recording");
  await table.say("four");
  expect(await table.lines()).toEqual(["ann: one", "ann: four"]);
});

describe("the recap", () => {
  test("counts losses and growth from any command, for the card's owner, less what was undone", async () => {
    const table = await recording();
    await table.say(".st str50 con50 siz50 pow70 san60 hp10 spot hidden 40", BOB);
    await table.say(".sc 1/5", d100(90, BOB));
    await table.say(".st hp-2 @bob", { admin: true });
    for (const typed of [".st hp+1", ".st hp-3", ".undo", ".st listen 70"]) await table.say(typed, BOB);
    await table.say(".en spot hidden", { ...BOB, dice: { d100: [80], d10: [7] } });
    const recap = await table.say(".stat log");
    expect(recap).toMatch(/^bob: .*\n {2}SAN lost 5, HP lost 2\n {2}Grew: Spot Hidden \+7\n/m);
    expect(recap).not.toMatch(/^ann/m);
  });

  test("names the best and the worst check", async () => {
    const table = await recording();
    await table.say(".ra60", d100(50));
    await table.say(".ra60", d100(1));
    await table.say(".ra60", d100(100, BOB));
    expect(await table.say(".log stat night")).toMatch(/^Best: ann .*Critical success\nWorst: bob .*Fumble$/m);
  });

  test("at a table with no checks, names the extremes of its die", async () => {
    const table = await recording();
    await table.say(".r", d100(7));
    await table.say(".r", d100(93, BOB));
    expect(await table.say(".log stat")).toContain("Highest D100: bob, 93 (.r)\nLowest D100: ann, 7 (.r)");
  });
});

test("spectators get hidden rolls only while the keeper shares them, and the log never does", async () => {
  const table = await recording();
  const told = async () =>
    (await table.replies(".rh d10000", { dice: { d10000: [7351] } })).flatMap(({ to }) => to ?? []);
  await table.say(".ob", BOB);
  await table.say(".kp");
  expect(await table.say(".ob share on", { ...BOB, admin: true })).toMatch(/^Only the keeper/);
  expect(await told()).toEqual(["ann"]);
  await table.say(".ob share on");
  expect(await told()).toEqual(["ann", "bob"]);
  expect(await table.say(".ob list")).toMatch(/^Spectators: bob\n.*every hidden roll/);
  await table.say(".ob exit", BOB);
  expect(await told()).toEqual(["ann"]);
  await table.say(".ob", BOB);
  await table.say(".kp clr");
  expect(await told()).toEqual(["ann"]);
  expect((await table.file()).content.replace(/[\da-f]{32}/g, "")).not.toContain("7351");
});

test("a person keeps their last 200 hidden rolls", async () => {
  const table = openTable({ locale: "en" });
  await table.say(".rh", d100(1, BOB));
  for (let count = 0; count < 201; count++) await table.say(".rh", d100(1));
  expect(await table.say(".reveal 2")).toMatch(/no hidden roll/);
  expect(await table.say(".reveal 3")).toMatch(/revealed/);
  expect(await table.say(".reveal 1", BOB)).toMatch(/revealed/);
});

test("a hidden roll keeps no dice that its sealed text does not list", async () => {
  const bot = createMemoryBot({ locale: "en", random: (sides) => sides });
  const say = async (text) => (await bot.say(text, { user: "ann", channel: "c" }))[0].text;
  for (const typed of [".log new", ".rh 200d10000", ".reveal", ".rh 3d6", ".reveal"]) await say(typed);
  expect((await say(".log stat dice")).match(/D\d+ ×\d+/g)).toEqual(["D6 ×3"]);
});

test("a keeper's checks for players are theirs, open or revealed", async () => {
  const table = await recording();
  for (const user of ["bob", "cat"]) await table.say(".st listen 60", { user });
  await table.say(".ra listen @bob", d100(90));
  await table.say(".rah listen @bob @cat", { dice: { d100: [50, 10] } });
  expect((await table.say(".reveal")).match(/Marked for growth/g)).toHaveLength(2);
  const recap = await table.say(".log stat");
  expect(recap).toContain("Best: cat Listen 10/60 Extreme success\nWorst: bob Listen 90/60 Failure");
  expect(recap).toContain("bob: Success 1, Failure 1");
  expect(recap).not.toMatch(/^ann/m);
});
