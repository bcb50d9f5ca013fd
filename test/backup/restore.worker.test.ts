import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { checkBackup, restoreBackup } from "../../src/backup/restore.ts";
import { saveBackup } from "../../src/backup/save.ts";
import { HELD, heldTable, LEFT_OUT } from "../../src/store/backup-tables.ts";
import { insertsFor } from "../../src/store/backup-writes.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { OPERATOR_SETTINGS, signIn } from "../support/operator.ts";
import { startWorker } from "../support/worker.ts";
import { fileOf, memoryFile, pageOf, sourceOf } from "./files.ts";

const TEXTS = [
  "BEGIN TRANSACTION",
  "C:\\new",
  "a\0b",
  "\ud83d",
  "x\udc00y",
  "😀",
  "';--\r\nCOMMIT;",
  "",
  "007",
  JSON.stringify("\ud83d\0"),
  "\u2028",
];
const PRIVATE_KEYS = [
  "credential/discord",
  "credential/superuser-code",
  "fair/c",
  "link-code/X",
  "discord-commands/1",
  "posted-board/c",
];
const RECORD = ["key", "version", "format", "body"];

async function startBot() {
  const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, ...OPERATOR_SETTINGS } });
  const api = await signIn(worker);
  async function call(method, path, body) {
    const answer = await api(method, path, body);
    if (answer.status !== 200) throw Object.assign(new Error(answer.body.message), { code: answer.body.error });
    return answer.body;
  }
  async function sql(text, ...values) {
    return (await worker.database())
      .prepare(text)
      .bind(...values)
      .all();
  }
  return { worker, call, sql, say: (text) => onebotClient(worker).say(text, { role: "admin" }) };
}

const [from, to] = await Promise.all([startBot(), startBot()]);
afterAll(() => Promise.all([from.worker.stop(), to.worker.stop()]));

/** Each value's type and bytes, as SQLite holds them. */
async function dump({ sql }) {
  const tables = {};
  for (const { name, columns, order } of HELD) {
    const row = columns.map((column) => `typeof("${column}") || hex("${column}")`).join(" || ' ' || ");
    const where = name === "records" ? "body <> 'private'" : "true";
    const { results } = await sql(`select ${row} as cells from ${name} where ${where} order by ${order}`);
    tables[name] = results.map(({ cells }) => cells);
  }
  return tables;
}

async function backUp({ call }) {
  const file = memoryFile();
  await saveBackup(call, "http://127.0.0.1", file);
  return file.bytes;
}

async function restore(content, { replace = true, call = to.call } = {}) {
  await restoreBackup(call, await checkBackup(call, sourceOf(content)), replace, () => {});
}

/** The connection is lost just after the server has done the nth request to this route. */
function lostAt(route, nth) {
  let seen = 0;
  return async (method, path, body) => {
    const answer = await to.call(method, path, body);
    if (path.endsWith(route) && ++seen === nth) throw new Error("lost");
    return answer;
  };
}

let backup;
let original;

beforeAll(async () => {
  for (const typed of [
    ".log new 夜",
    ".st 艾达-力量61",
    ".nn BEGIN TRANSACTION",
    ".r d6 C:\\new 😀",
    ".rh",
    ".log off",
    ".npc add 邪教徒 hp12",
    ".alias 砍 .r d8",
    ".deck new 天气=晴",
    ".persona name 小骰",
  ])
    await from.say(typed);
  const count = "with recursive n(i) as (select 1 union all select i + 1 from n where i < ?1)";
  await from.sql(
    `${count} insert into records select 'x/' || (9999 - i), i, 1, '{}', null, 'o', null, null from n`,
    1000,
  );
  await from.sql(
    `${count} insert into records select 'big/' || i, 1, 1, hex(zeroblob(2e5)), null, null, 'c', 9e12 from n`,
    3,
  );
  // The pages of this log end on a key that is not well-formed text.
  const event = "1 + i / 99, i, i, i, i, 1, null, 1790000000000.123 + i, 'o', 'chat', ?2, ?2, ?2, ?2";
  await from.sql(`${count} insert into log_events select 'log/' || ?2, ${event} from n`, 300, "\ud83d");
  for (const [at, text] of TEXTS.entries()) {
    await from.sql("insert into records values (?1 || ?2, 1, 1, ?2, ?2, ?2, ?2, null)", `text/${at}`, text);
    await from.sql("insert into log_entries values ('log/text', 1, ?1, ?2, ?2, ?2)", at, text);
  }
  for (const key of PRIVATE_KEYS) await from.sql(`insert into records (${RECORD}) values (?, 1, 1, 'private')`, key);
  await to.sql(`insert into records (${RECORD}) values ('credential/qq', 1, 1, 'private')`);
  [backup, original] = [await backUp(from), await dump(from)];
}, 120_000);

test("the migrations make no table that a backup forgets", async () => {
  const { results } = await from.sql("select name from sqlite_master where type = 'table'");
  const names = results.map(({ name }) => name).filter((name) => !/^(sqlite|_cf)_/.test(name));
  expect(names.sort()).toEqual([...HELD.map(({ name }) => name), ...Object.keys(LEFT_OUT)].sort());
});

test.each(["card", "npc", "alias", "deck", "persona"])("a backup holds each %s", (kind) => {
  expect(backup.toString()).toContain(`"${kind}/`);
});

test("a backup holds hidden rolls and no secret, in pages of bounded size", () => {
  const text = backup.toString();
  expect(text).toMatch(/"secret\/[^"/]+\/1"/);
  expect(text).not.toContain('"private"');
  expect(Math.max(...text.split("\n").map(({ length }) => length))).toBeLessThan(1_000_000);
});

test("it restores row for row with no choice to make, and leaves the new home's secrets alone", async () => {
  await restore(backup, { replace: false });
  expect(await dump(to)).toEqual(original);
  const lines = (await to.sql("select line from log_entries where log = 'log/text' order by number")).results;
  const wellFormed = (text, at) => (TEXTS[at].isWellFormed() ? text : "");
  expect(lines.map(({ line }) => line).map(wellFormed)).toEqual(TEXTS.map(wellFormed));
  expect((await to.sql("select key from records where body = 'private'")).results).toEqual([{ key: "credential/qq" }]);
  expect(await to.say(".st show 力量")).toMatch(/61/);
});

test("a restore's writes show in the day's usage", async () => {
  const { days } = await to.call("GET", "/usage");
  expect(days.reduce((sum, { written }) => sum + written, 0)).toBeGreaterThan(3000);
});

test.each([
  ["cut short", () => backup.subarray(0, -20), undefined],
  ["changed near its end", () => backup.with(-400, 0), undefined],
  ["of a newer version", () => fileOf([], { version: "0.10.0" }), "newer"],
  ["with an unknown table", () => fileOf([pageOf("decks", ["id"], [[1]])]), "newer"],
  ["with an unknown column", () => fileOf([pageOf("records", [...RECORD, "x"], [["k", 1, 1, "", 1]])]), "newer"],
  ["with a missing value", () => fileOf([pageOf("records", RECORD, [["k", 1, 1, null]])]), "lacksColumn"],
])("a backup %s changes nothing", async (_, content, code) => {
  const before = await dump(to);
  await expect(restore(content())).rejects.toMatchObject(code ? { code } : { explain: expect.any(Function) });
  expect(await dump(to)).toEqual(before);
});

test("data is replaced only by choice, and a restore that is interrupted says so and goes on", async () => {
  await to.say(".st 贝拉-力量20");
  const before = await dump(to);
  await expect(restore(backup, { replace: false })).rejects.toMatchObject({ code: "hasData" });
  expect(await dump(to)).toEqual(before);

  await expect(restore(backup, { call: lostAt("clear", 1) })).rejects.toThrow("lost");
  await expect(restore(backup, { replace: false, call: lostAt("write", 2) })).rejects.toThrow("lost");
  await to.worker.restart();
  const { plan } = await checkBackup(to.call, sourceOf(backup));
  expect(plan).toMatchObject({ existing: 0, resumes: { done: 2, cleared: true } });
  await expect(backUp(to)).rejects.toMatchObject({ code: "stillRestoring" });

  const twice = async (...request) => (await Promise.all([to.call(...request), to.call(...request)]))[1];
  await restore(backup, { replace: false, call: twice });
  expect(await dump(to)).toEqual(original);
  expect((await to.call("GET", "/backup")).restoring).toBeUndefined();
});

test("an older backup with fewer columns takes an unfinished restore's place, and cannot plant a secret", async () => {
  await expect(restore(backup, { call: lostAt("write", 1) })).rejects.toThrow("lost");
  const { id } = (await to.call("GET", "/backup")).restoring;
  const rows = ["x/1", "credential/qq"].map((key) => [key, 1, 1, "old"]);
  await restore(fileOf([pageOf("records", RECORD, rows)], { version: "0.0.9" }));
  const late = to.call("POST", "/backup/write", { id, number: 2, page: pageOf("records", RECORD, rows) });
  await expect(late).rejects.toMatchObject({ code: "superseded" });
  expect((await to.sql("select key, body from records order by key")).results).toEqual([
    { key: "credential/qq", body: "private" },
    { key: "x/1", body: "old" },
  ]);
});

test("the writes that it foretells are those that D1 counts", async () => {
  await restore(fileOf([]));
  const { manifest, plan } = await checkBackup(to.call, sourceOf(backup));
  const database = await to.worker.database();
  let written = 0;
  for (const line of backup.toString().split("\n").slice(1, -2)) {
    const page = JSON.parse(line);
    const statements = [];
    const collector = { prepare: (text) => ({ bind: (...values) => statements.push([text, ...values]) }) };
    insertsFor(collector, heldTable(page.table), page);
    expect(statements.length).toBeLessThan(50);
    const results = await database.batch(statements.map(([text, ...values]) => database.prepare(text).bind(...values)));
    written += results.reduce((sum, { meta }) => sum + meta.rows_written, 0);
  }
  expect(plan.writes).toBe(written + manifest.pages);
});

test("the frozen backup of format 1 restores", async () => {
  await restore(readFileSync(new URL("../fixtures/backup-1.jsonl", import.meta.url)));
  expect(await to.say(".st show 力量")).toMatch(/61/);
  expect(await to.say(".log get 夜 p1")).toMatch(/BEGIN TRANSACTION.*C:\\new 😀/s);
});
