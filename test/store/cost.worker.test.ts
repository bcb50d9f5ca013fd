import { afterAll, beforeAll, expect, test } from "vitest";
import { lengthenLog, startMeteredWorker } from "../support/meter.ts";
import { connectOneBot, ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";

let worker;
let say;
beforeAll(async () => {
  worker = await startMeteredWorker(ONEBOT_SETTINGS);
  say = (text, options) => onebotClient(worker).say(text, { role: "admin", ...options });
  await say(".st 力量50 敏捷50 侦查0 san99 hp12");
});
afterAll(() => worker.stop());

test.each(["good evening", "135", "..."])("chat such as %j reads and writes no row outside a log", async (typed) => {
  expect(await worker.cost(() => say(typed))).toEqual({ trips: 1, rowsRead: 0, rowsWritten: 0 });
});

test.each([
  ".r 2d6+3",
  ".r 力量+d6",
  ".ra 自动成功70",
  ".st show",
  ".pc list",
  ".odds 2d6",
  ".wp",
  ".init",
  ".log list",
  ".config",
  "骰子排行",
])("%s only reads, in one round trip", async (typed) => {
  expect(await worker.cost(() => say(typed))).toMatchObject({ trips: 1, rowsWritten: 0 });
});

test("a roll by someone with nothing stored reads at most one row for each record that it looks for", async () => {
  const { rowsRead } = await worker.cost(() => say(".r 2d6+3", { user: 200777, group: 700777 }));
  expect(rowsRead).toBeLessThanOrEqual(7);
});

test.each([
  ".st hp-1",
  ".undo",
  ".sc 1/1",
  ".pc new 乙",
  ".nn 丙",
  ".rh",
  ".reveal",
  ".ri 12 丁",
  "骰子房规 C0",
  ".forget me",
])("%s writes, in two round trips", async (typed) => {
  expect((await worker.cost(() => say(typed))).trips).toBe(2);
});

test("a log of 10,000 entries exports whole, and costs a roll and the list of logs no more than a short one", async () => {
  const costs = async () => [await worker.cost(() => say(".r 2d6")), await worker.cost(() => say(".log list"))];
  await say(".log new long");
  await say(".r 2d6 撬锁");
  const short = await costs();
  await lengthenLog(await worker.database(), 9999);
  expect(await costs()).toEqual(short);
  expect(short.map(({ trips }) => trips)).toEqual([2, 1]);

  const socket = await connectOneBot(worker);
  expect(await say(".log get long csv")).toContain("10000 条");
  const { params } = await socket.waitFor(({ action }) => action === "upload_group_file");
  const rows = Buffer.from(params.file.replace("base64://", ""), "base64").toString().split("\r\n").slice(1, -1);
  expect(rows.map((row) => Number(row.split('"')[1]))).toEqual(Array.from({ length: 10_000 }, (_, at) => at + 1));
  await socket.close();
});
