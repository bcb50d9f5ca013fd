import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { d1Store } from "../../src/store/d1-store.ts";
import frozen from "../fixtures/d1-rows-1.json";
import { botOn } from "../support/direct.ts";
import { discordClient, startDiscordApi } from "../support/discord.ts";
import { eventually } from "../support/mock-server.ts";
import { startWorker } from "../support/worker.ts";

// Deployed databases hold rows like these. If a test fails, add a migration or teach the code the old format; never edit the fixture.
const TWO_MINUTES_LATER = Date.UTC(2026, 0, 1, 0, 2);
const RAIN = { user: "onebot:2" };
const VEX = { user: "discord:3", channel: "discord:20" };
const AGENT = { user: "qq:4", channel: "qq:30" };

let api;
let worker;
let say;

/** Puts the rows in a database of the first release, and brings it up to date as an upgrade would. */
async function plant(database) {
  const [first, ...later] = readdirSync("migrations")
    .filter((name) => name.endsWith(".sql"))
    .sort()
    .map((name) => readFileSync(`migrations/${name}`, "utf8").split("--> statement-breakpoint"));
  const tables = await database.prepare("select name from sqlite_master where type = 'table'").raw();
  const ours = tables.flat().filter((name) => !/^(_cf|sqlite|d1)_/.test(name));
  const inserts = Object.entries(frozen).flatMap(([table, rows]) =>
    rows.map((row) => {
      const columns = Object.keys(row);
      const insert = `insert into ${table} (${columns}) values (${columns.map(() => "?")})`;
      return database.prepare(insert).bind(...Object.values(row));
    }),
  );
  const prepared = (statements) => statements.map((statement) => database.prepare(statement));
  await database.batch([
    ...prepared([...ours.map((name) => `drop table ${name}`), ...first]),
    ...inserts,
    ...prepared(later.flat()),
  ]);
}

beforeAll(async () => {
  api = await startDiscordApi();
  worker = await startWorker({ settings: api.settings });
  const database = await worker.database();
  await plant(database);
  const bot = botOn(d1Store(database), { start: TWO_MINUTES_LATER });
  say = async (text, sender) => (await bot(text, sender)).map((reply) => reply.file?.content ?? reply.text).join("\n");
});
afterAll(() => Promise.all([worker.stop(), api.stop()]));

test("a log opens as text, as CSV and as statistics", async () => {
  expect(await say(".log get 地窖")).toMatch(/\* =It's dark\n.*小雨: \.sc 3\/3\n.*SAN: 65 → 62/s);
  expect(await say(".log get 地窖 csv")).toContain(`"'=It's dark"`);
  expect(await say(".log stat")).toMatch(/小雨.*Critical/i);
  expect(await say(".log stat dice")).toMatch(/小雨\n.*D100/);
});

test("a card opens with its values, saved roll, marks, wound and last change", async () => {
  expect(await say(".st show", RAIN)).toMatch(/^小雨.*克苏鲁语 12.*stab=1d4\+2.*major wound/s);
  expect(await say(".r san+hp", RAIN)).toMatch(/^小雨.*= 67$/);
  expect(await say(".en list", RAIN)).toContain("Spot Hidden");
  expect(await say(".st hp-7", { ...RAIN, eventId: "onebot:event:1" })).toBe("");
  expect(await say(".undo", RAIN)).toContain("5 → 12");
});

test("a channel keeps its rule, settings, keeper, weapons and turn order", async () => {
  expect(await say(".setcoc")).toContain("C2");
  expect(await say(".config volley")).toMatch(/^volley\W+rulebook/);
  expect(await say(".st str+1 @Rain", { admin: false })).toContain("50 → 51");
  expect(await say(".wp show blade")).toContain("Sabre: 1D8+1+DB, impales");
  expect(await say(".wpdg show Ice axe", AGENT)).toContain("1D8+DB, armour piercing 3");
  expect(await say(".init next")).toMatch(/Round 2.*小雨/s);
  expect(await say(".kcd rank")).toMatch(/player2.*1450.*player1.*600/s);
});

test("a hidden roll is revealed, and still matches the seal in the log", async () => {
  const [, seal] = /hidden roll #2\.\s+Seal: (\w+)/.exec(frozen.log_entries.map(({ line }) => line).join(""));
  const [, salt] = /Salt: (\w+)/.exec(await say(".reveal"));
  const hash = createHash("sha256").update(`${salt}\nplayer1 rolls d100 = 70`).digest("hex");
  expect(hash.slice(0, 32)).toBe(seal);
  expect(await say(".reveal", RAIN)).toContain("98/99");
  expect(await say(".rh")).toContain("#3");
});

test("a D&D card keeps its expertise, casting ability, death saves and failed check", async () => {
  expect(await say(".inspire", VEX)).toContain("4 DEX + 3 proficiency + 3 expertise");
  expect(await say(".spelldc", VEX)).toContain("= 14");
  expect(await say(".ds stat", VEX)).toContain("Successes 0/3, failures 1/3");
});

test("a new card and a deleted one can still be taken back", async () => {
  await say(".undo", AGENT);
  expect(await say(".ra firearms", AGENT)).toMatch(/^Reyes.*\/50/s);
  const owner = { user: "onebot:5", channel: "onebot:11" };
  await say(".undo", owner);
  expect(await say(".r str+0", owner)).toMatch(/^Gone.*33$/);
});

test("a link holds, and a link code and a request to be forgotten can be finished", async () => {
  expect(await say(".pc list", { user: "discord:6", channel: "discord:21" })).toContain("林雨");
  expect(await say(".link 3051-CEEE-7DF7-CC19", { user: "discord:9" })).toContain("links you with player7");
  const leaver = { user: "onebot:8", channel: "onebot:11" };
  expect(await say(".pc list", leaver)).toContain("Doomed");
  await say(".forget me confirm", leaver);
  expect(await say(".pc list", leaver)).not.toContain("Doomed");
});

test("the note of Discord's registered commands is read, and replaced when they differ", async () => {
  const database = await worker.database();
  await database
    .prepare("update records set body = json_set(body, '$.hash', 'older') where key like 'discord-commands/%'")
    .run();
  await discordClient(worker).slash("r");
  expect((await eventually(() => api.calls[0])).method).toBe("PUT");
});
