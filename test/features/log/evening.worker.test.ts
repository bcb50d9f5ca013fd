import { afterAll, beforeAll, expect, test } from "vitest";
import { d1Store } from "../../../src/store/d1-store.ts";
import frozen from "../../fixtures/d1-rows-1.json";
import frozenEvents from "../../fixtures/log-events-1.json";
import { botOn } from "../../support/direct.ts";
import { lengthenLog, startMeteredWorker } from "../../support/meter.ts";
import { connectOneBot, ONEBOT_SETTINGS, onebotClient, onebotEvent } from "../../support/onebot.ts";
import { qqClient, qqEvent, startQqApi } from "../../support/qq.ts";

let api;
let worker;
let client;
beforeAll(async () => {
  api = await startQqApi();
  worker = await startMeteredWorker({ ...ONEBOT_SETTINGS, ...api.settings });
  client = onebotClient(worker);
});
afterAll(() => Promise.all([worker.stop(), api.stop()]));

const text = (said) => ({ type: "text", data: { text: said } });
const PICTURE = { type: "image", data: { file: "map.png", url: "https://example.invalid/map.png" } };

function recallOf({ self_id, group_id, user_id, message_id }) {
  return { post_type: "notice", notice_type: "group_recall", self_id, group_id, user_id, operator_id: 9, message_id };
}

async function exported(typed, group) {
  const socket = await connectOneBot(worker);
  await socket.say(typed, { group });
  const { params } = await socket.waitFor(({ action }) => action === "upload_group_file");
  await socket.close();
  return Buffer.from(params.file.replace("base64://", ""), "base64").toString();
}

test("an evening with chat, rolls, recalls, redeliveries and a restart exports whole and in order", async () => {
  const [lin, zhou] = [
    { group: 1, user: 11, name: "林" },
    { group: 1, user: 12, name: "周" },
  ];
  await client.say("开团前", lin);
  await client.say(".log new 夜", lin);
  const [door, slip, roll] = [onebotEvent("我推开门", lin), onebotEvent("说漏嘴", zhou), onebotEvent(".r 3d1", zhou)];
  for (const event of [door, door, slip, roll, roll, recallOf(slip), recallOf(slip), slip]) await client.deliver(event);
  await worker.restart();
  for (const event of [door, recallOf(roll), onebotEvent([PICTURE], lin)]) await client.deliver(event);
  const socket = await connectOneBot(worker);
  for (const said of [[text("看"), PICTURE, text("这里")], ".r 2d1", "完"]) socket.send(onebotEvent(said, zhou));
  await socket.waitFor((action) => action.text.endsWith("2"));
  expect(await socket.say(".log list", zhou)).toContain("夜：6 条");
  await socket.close();
  const { items } = JSON.parse(await exported(".log get 夜 json", 1));
  expect(items.map(({ nickname, message, isDice }) => `${nickname} ${isDice ? message.at(-1) : message}`)).toEqual([
    "林 我推开门",
    "周 [已撤回]",
    "骰子 3",
    "林 [图片]",
    "周 看[图片]这里",
    "周 .r 2d1",
    "骰子 2",
    "周 完",
  ]);
});

test("official QQ's chat is logged once", async () => {
  const qq = qqClient(worker, api);
  const from = { user: "U1", group: "G1" };
  await qq.say(".log new 夜", from);
  const chat = qqEvent("雾很浓", from);
  for (const event of [chat, chat]) await qq.deliver(event);
  expect((await qq.say(".log get 夜 p1", from)).match(/雾很浓/g)).toHaveLength(1);
});

test("chat and rolls keep to their rows, however long the log", async () => {
  const cost = (typed) => worker.cost(() => client.say(typed, { group: 2 }));
  expect(await cost("闲聊")).toEqual({ trips: 1, rowsRead: 0, rowsWritten: 0 });
  for (const typed of [".log new 夜", ".r"]) await cost(typed);
  const short = [await cost("闲聊"), await cost(".r 2d6")];
  expect(short.map(({ rowsWritten }) => rowsWritten)).toEqual([2, 3]);
  await lengthenLog(await worker.database(), 5000);
  const long = [await cost("闲聊"), await cost(".r 2d6")];
  expect(long.map(({ rowsWritten }) => rowsWritten)).toEqual([2, 3]);
  expect(long[1].rowsRead).toBeLessThan(short[1].rowsRead + 5);
  await cost(".log off");
  expect(await cost("闲聊")).toEqual({ trips: 1, rowsRead: 1, rowsWritten: 0 });
});

test("100 rolls at once are all recorded, with no second try", async () => {
  await client.say(".log new 夜", { group: 3 });
  const rolls = () =>
    Promise.all(Array.from({ length: 100 }, (_, at) => client.say(".r", { group: 3, user: 300 + at })));
  expect(await worker.cost(rolls)).toMatchObject({ trips: 200, rowsWritten: 300 });
  expect(await client.say(".log list", { group: 3 })).toContain("100 条");
});

async function planted(fixture) {
  const database = await worker.database();
  for (const [table, rows] of Object.entries(fixture)) {
    const insert = (row) =>
      `insert or ignore into ${table} (${Object.keys(row)}) values (${Object.keys(row).fill("?")})`;
    await database.batch(rows.map((row) => database.prepare(insert(row)).bind(...Object.values(row))));
  }
  const bot = botOn(d1Store(database), { start: Date.UTC(2026, 0, 2) });
  const say = async (typed, from) => (await bot(typed, from)).map((reply) => reply.file?.content ?? reply.text).join();
  return say;
}

test("frozen events open, and a keeper's roll for a player is the player's", async () => {
  const say = await planted(frozenEvents);
  const here = { channel: "onebot:77" };
  expect(await say(".log get", here)).toMatch(
    /林: 我推开门\n.*KP: \.sc.*路人 \(spectator\): 好可怕\n.*paused.*resumed/s,
  );
  expect(await say(".log stat", here)).toContain(
    "(5 entries)\nWorst: 林 SAN 90/60 Failure\n林: Failure 1\n  SAN lost 5\nAre",
  );
});

test("a log of the first release exports in every form, keeps to commands, continues, and can be forgotten", async () => {
  const say = await planted(frozen);
  const stored = (form) => frozen.log_entries.map((entry) => entry[form]).join("");
  expect(await say(".log get 地窖")).toContain(stored("line"));
  expect(await say(".log get 地窖 csv")).toContain(stored("csv"));
  expect(await client.say(".log on 地窖", { group: 10, user: 1 })).toContain("不记普通聊天");
  for (const typed of ["idle talk", ".r 7d1"]) await client.say(typed, { group: 10, user: 1 });
  const { items } = JSON.parse(await say(".log get 地窖 json"));
  expect(items[0]).toMatchObject({ message: "=It's dark", time: Date.UTC(2026, 0, 1, 0, 0, 5) / 1000 });
  expect(items.at(-2).message).toBe(".r 7d1");
  expect(await say(".log get 地窖 html")).toMatch(/=It's dark.*SAN: 65 → 62.*\.r 7d1/s);
  expect(await say(".log get 地窖 p1")).toContain(stored("line"));
  expect(await say(".log get 地窖 p2")).toMatch(/page 2 of 2.*\n.*\.r 7d1\n.*$/);
  expect(await say(".log list")).toContain("13 entries");
  for (const typed of [".forget me", ".forget me confirm"]) await say(typed);
  const left = frozen.log_entries.filter(({ owner }) => owner !== "onebot:1");
  expect(await say(".log list")).toContain(`${left.length} entries`);
  expect(await say(".log get 地窖")).toContain(left.map(({ line }) => line).join(""));
});

test("D1 keeps a person's last 200 hidden rolls", async () => {
  const database = await worker.database();
  await client.say(".rh", { group: 4, user: 41 });
  await database
    .prepare(
      `with recursive copies(n) as (select 1000 union all select n + 1 from copies where n < 1198) insert into records
       select key || n, version, format, body, links, owner, channel, expires_at from records, copies where key = 'secret/onebot:4/1'`,
    )
    .run();
  await client.say(".rh", { group: 4, user: 41 });
  const keys = (await database.prepare("select key from records where key like 'secret/onebot:4/%'").raw()).flat();
  expect(keys).toHaveLength(200);
  expect(keys).toContain("secret/onebot:4/2");
  expect(keys).not.toContain("secret/onebot:4/1");
});
