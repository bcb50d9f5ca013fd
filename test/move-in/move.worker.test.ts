import { afterAll, expect, test } from "vitest";
import { voiceOf } from "../../src/core/messages/voice.ts";
import { KINDS } from "../../src/move-in/kinds.ts";
import { readBackup } from "../../src/move-in/sealdice/index.ts";
import { sendSteps, stepsLeft, totalOf } from "../../src/move-in/send.ts";
import { connectOneBot, ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { callApi, OPERATOR_SETTINGS, signIn } from "../support/operator.ts";
import { startWorker } from "../support/worker.ts";
import { backupOf, ban, character, groupRow, logRow, ownCard, player, SMALL_TOWN, said, sqlite } from "./backups.ts";

const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, ...OPERATOR_SETTINGS, SUPERUSERS: "onebot:1" } });
afterAll(() => worker.stop());
const api = await signIn(worker);
const database = await worker.database();
const { say } = onebotClient(worker);

async function call(method, path, body) {
  const answer = await api(method, path, body);
  if (answer.status !== 200) throw new Error(answer.body.message);
  return answer.body;
}

async function move(contents, { mostWrites = Number.POSITIVE_INFINITY, resume = false } = {}) {
  const cargo = await readBackup(new Blob([backupOf(contents)]), sqlite);
  const preview = cargo.preview(voiceOf("en"));
  const steps = stepsLeft(preview, KINDS, resume ? await call("GET", `/move-in/${preview.backup}`, undefined) : {});
  const sum = { added: 0, kept: 0, written: 0, refused: [] };
  const onSettled = (_step, settled) => {
    for (const field of ["added", "kept", "written"]) sum[field] += settled[field];
    sum.refused.push(...settled.refused);
  };
  const { signal } = new AbortController();
  const ending = await sendSteps(preview.backup, steps, { call, items: cargo.items, mostWrites, signal, onSettled });
  return { ...sum, ending, foretold: totalOf(steps, "writes") };
}

async function everything() {
  const read = (sql) => database.prepare(sql).all();
  const tables = ["records where key not like 'move-in/%'", "log_events"];
  return (await Promise.all(tables.map((table) => read(`select * from ${table}`)))).map(({ results }) => results);
}

test("every kind comes, costs no more than was foretold, and comes only once", async () => {
  const first = await move(SMALL_TOWN);
  expect(first).toMatchObject({ ending: "done", refused: [] });
  expect(first.written).toBeLessThanOrEqual(first.foretold);
  const before = await everything();
  expect(await move(SMALL_TOWN)).toMatchObject({ added: 0, kept: first.added + first.kept });
  expect(await everything()).toEqual(before);

  const lin = { user: 10001, group: 20002 };
  expect(await say(".ra 侦查", lin)).toMatch(/林晚秋.*\/65/s);
  expect(await say(".r 刀", lin)).toMatch(/=\s*3$/);
  await say(".undo", lin);
  expect(await say(".pc list", lin)).toMatch(/林晚秋.*顾远/s);
  expect(await say(".config rule", lin)).toMatch(/C0/);
  expect(await say(".team 一队 侦查", lin)).toMatch(/林晚秋.*65.*老周.*44/s);
  expect(await say(".r d1+隐匿", { user: 10002, group: 20003 })).toMatch(/老周.*=\s*11$/s);
  expect(await say(".welcome", { user: 10002, group: 20003 })).toMatch(/欢迎/);
  expect(await say(".r d1", lin)).toMatch(/海浪/);
  expect(await say(".draw 酒单", lin)).toMatch(/黄酒/);
  expect(await say(".log list", lin)).toMatch(/雨夜.*3/);
  expect(await say(".log get 雨夜 p1", lin)).toMatch(/推开<b>门.*\.ra 侦查.*12\/65.*我跟上/s);
  expect(await say(".stat log 雨夜", lin)).toMatch(/极难/);
  expect(await say(".r d1", { user: 10005 })).toBe("");
  expect(await say(".r d1", { user: 10009, group: 20002 })).toBe("");

  const socket = await connectOneBot(worker);
  await socket.say(".st san-5", lin);
  expect((await socket.waitFor(({ action }) => action === "set_group_card")).params.card).toBe("林晚秋 SAN50");
  await socket.close();
}, 60_000);

test("what was made or changed here stays as it is", async () => {
  const ann = { user: 31, group: 30, role: "admin" };
  for (const typed of [".st 安-侦查70", ".setcoc 3", ".log new 雨夜", ".log halt"]) await say(typed, ann);
  const contents = (spot) => ({
    attrs: [character("b1", 31, "安", { 侦查: spot }), ownCard(30, 31, {}, { binding_sheet_id: "b1" })],
    group_info: [groupRow(30)],
    logs: [logRow(1, 30, "雨夜")],
    log_items: [said(1, 31, "安", "旧的")],
  });
  await move(contents(20));
  await move(contents(99));
  expect(await say(".ra 侦查", ann)).toMatch(/\/70/);
  expect(await say(".config rule", ann)).toMatch(/C3/);
  expect((await say(".log list", ann)).match(/雨夜( \(2\))?/g).sort()).toEqual(["雨夜", "雨夜 (2)"]);
  await say(".pc tag 安 (2)", ann);
  expect(await say(".ra 侦查", ann)).toMatch(/\/20/);
});

test("a move that was paused goes on, a later backup adds only new entries, and a deleted log stays deleted", async () => {
  const contents = (count) => ({
    logs: [logRow(1, 40, "长")],
    log_items: Array.from({ length: count }, (_, at) => said(1, 41, "甲", `第${at + 1}句`)),
  });
  expect(await move(contents(2500), { mostWrites: 3000 })).toMatchObject({ ending: "paused", added: 1000 });
  expect(await move(contents(2500), { resume: true })).toMatchObject({ ending: "done", added: 1500, kept: 0 });
  expect(await move(contents(2502))).toMatchObject({ added: 2, kept: 2500 });
  const { results } = await database
    .prepare("select number, entries, text from log_events where log like 'log/onebot:40/%' order by page, number")
    .all();
  expect(results).toEqual(
    Array.from({ length: 2502 }, (_, at) => ({ number: at + 1, entries: at + 1, text: `第${at + 1}句` })),
  );
  const admin = { user: 41, group: 40, role: "admin" };
  await say(".log on 长", admin);
  await say(".r d1", admin);
  expect(await say(".log list", admin)).toMatch(/2,?504/);
  await say(".log del 长", admin);
  expect(await move(contents(2503))).toMatchObject({ added: 0 });
}, 60_000);

test("two tabs that send the same backup at once store it once", async () => {
  const contents = {
    attrs: [character("c1", 51, "乙", { 侦查: 20 })],
    logs: [logRow(1, 50, "短")],
    log_items: [said(1, 51, "乙", "一句")],
  };
  const [one, other] = await Promise.all([move(contents), move(contents)]);
  expect(one.added + other.added).toBe(2);
});

test("what finds no room is named", async () => {
  await say(".st 丙-侦查70", { user: 61 });
  const attrs = Array.from({ length: 50 }, (_, at) =>
    character(`d${at}`, 61, `卡${at}`, { 侦查: 1 }, { updated_at: at }),
  );
  expect((await move({ attrs, ban_info: [ban("QQ:1", -30)] })).refused).toEqual([
    "61 卡0: This person has 50 cards.",
    "1: A superuser cannot be banned.",
  ]);
});

test("only the operator moves anything in, and a batch of the wrong shape is refused by its field", async () => {
  const batch = { backup: "a".repeat(24), done: 1, items: [{ channel: "discord:1", user: "onebot:1", nick: "x" }] };
  expect((await callApi(worker, "POST", "/move-in/names", batch)).status).toBe(401);
  expect((await callApi(worker, "GET", `/move-in/${batch.backup}`)).status).toBe(401);
  expect(await api("POST", "/move-in/names", batch)).toMatchObject({
    status: 400,
    body: { message: expect.stringContaining("items.0.channel") },
  });
});

test("`.forget me` reaches all that was moved for a person", async () => {
  const user = 7654321;
  await move({
    attrs: [ownCard(70, user, { 侦查: 20 })],
    group_info: [groupRow(70, { playerGroups: { 一队: [`QQ:${user}`] } })],
    group_player_info: [player(70, user, "丁", "{$t玩家_RAW}")],
    logs: [logRow(1, 70, "夜")],
    log_items: [said(1, user, "丁", "一句")],
  });
  expect(JSON.stringify(await everything())).toContain(`onebot:${user}`);
  const [confirmation] = (await say(".forget me", { user, group: 70 })).match(/\.forget me \w+/);
  await say(confirmation, { user, group: 70 });
  expect(JSON.stringify(await everything())).not.toContain(`onebot:${user}`);
});
