import { readdirSync } from "node:fs";
import { afterAll, beforeEach, expect, test } from "vitest";
import { migrate } from "../../src/store/migrate.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { startWorker } from "../support/worker.ts";

const FILES = readdirSync("migrations").filter((name) => name.endsWith(".sql"));

const worker = await startWorker({ settings: { ...ONEBOT_SETTINGS, DEFAULTS: { lang: "en" } } });
const database = await worker.database();
afterAll(() => worker.stop());

const column = async (sql) => (await database.prepare(sql).raw()).flat();
const ledger = () => column("select name from d1_migrations order by id");

beforeEach(async () => {
  const tables = await column("select name from sqlite_master where type = 'table'");
  const ours = tables.filter((name) => !/^(_cf_|sqlite_)/.test(name));
  await database.batch(ours.map((name) => database.prepare(`drop table ${name}`)));
});

test("the first commands on an empty database migrate it, and each is saved", async () => {
  const say = (text, user) => onebotClient(worker).say(text, { user });
  await Promise.all([1, 2, 3].map((user) => say(`.st hp1${user}`, user)));
  for (const user of [1, 2, 3]) expect(await say(".r hp+0", user)).toMatch(new RegExp(`1${user}$`));
  expect(await ledger()).toEqual(FILES);
});

test("/healthz migrates", async () => {
  expect(await (await worker.fetch("/healthz")).json()).toMatchObject({ ok: true, migrated: true });
  expect(await ledger()).toEqual(FILES);
});

test("the cron migrates", async () => {
  await worker.sweep(new Date());
  expect(await ledger()).toEqual(FILES);
});

test("copies that all find the ledger empty apply each migration once", async () => {
  await Promise.all([migrate(database), migrate(database), migrate(database)]);
  expect(await ledger()).toEqual(FILES);
});

test("a migration that fails leaves nothing behind", async () => {
  await database.exec("create table records (other)");
  await expect(migrate(database)).rejects.toThrow(/already exists/);
  expect(await ledger()).toEqual([]);
  expect(await column("select name from sqlite_master where name = 'receipts'")).toEqual([]);
});
