import { once } from "node:events";
import { afterAll, afterEach, expect, test } from "vitest";
import { DISCORD_BOT_TOKEN, DISCORD_PUBLIC_KEY, discordClient } from "../support/discord.ts";
import { eventually } from "../support/mock-server.ts";
import { connectOneBot, onebotClient, onebotEvent } from "../support/onebot.ts";
import { OPERATOR_KEY, signIn } from "../support/operator.ts";
import { startWorker } from "../support/worker.ts";
import { startDiscordPortal } from "./stand-ins.ts";

const discord = await startDiscordPortal();
const settings = { OPERATOR_KEY, DISCORD_API_BASE: discord.url, QQ_APP_ID: "7", DEFAULTS: { lang: "en" } };
const worker = await startWorker({ settings, entry: "test/api/clocked-worker.ts" });
const call = await signIn(worker);
afterAll(() => Promise.all([worker.stop(), discord.stop()]));
afterEach(() => discord.recover());

const sql = async (text, ...values) =>
  (await worker.database())
    .prepare(text)
    .bind(...values)
    .raw();
const status = async () => (await call("GET", "/setup")).body;
const health = async () => (await worker.fetch("/healthz")).json();
const ping = async () => (await discordClient(worker).post({ type: 1 })).status;
const puts = () => discord.calls.filter(({ method }) => method === "PUT").length;

test.each([
  ["a.wrong.token", /does not accept this token/],
  [DISCORD_PUBLIC_KEY, /looks like the Public Key/],
  ["900000000000000002", /looks like the Application ID/],
  ["令牌", /not a bot token/],
  [" ", /Paste the bot token/],
])("the token %j gets its reason, and changes nothing", async (token, reason) => {
  expect(await call("POST", "/setup/discord", { token })).toMatchObject({
    status: 400,
    body: { message: expect.stringMatching(reason) },
  });
  expect(await sql("select * from records")).toEqual([]);
});

test("a failed registration is shown, and /healthz and the cron retry it once a minute", async () => {
  discord.fail(500, { path: /commands/ });
  const { body } = await call("POST", "/setup/discord", { token: ` "Bot ${DISCORD_BOT_TOKEN}"\n` });
  expect(body.steps.map(({ ok }) => ok)).toEqual([true, true, false, true]);
  expect((await health()).discordCommands).toEqual({ registered: false, status: 500 });
  expect(puts()).toBe(1);
  expect((await status()).platforms.discord.lastFailure.text).toMatch(/not registered/);
  await worker.fetch("/clock?ahead=61000");
  await worker.sweep(new Date());
  await health();
  expect(puts()).toBe(2);
  discord.recover();
  await worker.fetch("/clock?ahead=122000");
  await eventually(async () => (await health()).discordCommands.registered);
  expect(puts()).toBe(3);
});

test("set-up runs again with nothing pasted, and no secret is in a row, an answer or the log", async () => {
  const { body } = await call("POST", "/setup/discord", {});
  expect(body.steps.map(({ ok }) => ok)).toEqual([true, true, true, true]);
  expect(discord.accepted.at(-1).body).toEqual({ interactions_endpoint_url: `${worker.url}/discord` });
  const seen = [body, await status(), await health(), await sql("select * from records"), worker.output];
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${DISCORD_BOT_TOKEN}|${OPERATOR_KEY}`));
});

test("a copy that read before another stored the secrets passes the PING a second later", async () => {
  const [[body]] = await sql("select body from records where key = 'credential/discord'");
  await call("DELETE", "/setup/secrets/discord");
  expect(await ping()).toBe(401);
  await sql("insert into records (key, version, format, body) values ('credential/discord', 1, 1, ?)", body);
  await worker.fetch("/clock?ahead=123000");
  expect(await ping()).toBe(200);
  await eventually(async () => (await status()).platforms.discord.lastEvent);
});

test("a choice of game shortens the list, and the commands left out are still answered", async () => {
  expect(discord.listed()).toContain("sc");
  expect((await call("PUT", "/setup/choices", { games: ["chess"] })).status).toBe(400);
  await call("PUT", "/setup/choices", { games: ["dnd"], lang: "zh-CN" });
  expect(discord.listed()).not.toContain("sc");
  expect((await discordClient(worker).slash("r")).text).toMatch(/rolls.*D20/i);
  expect((await discordClient(worker).slash("coc")).text).toContain("STR");
});

test("a new OneBot token ends the old one's connection", async () => {
  const client = await connectOneBot(worker, (await call("POST", "/setup/onebot")).body);
  await call("POST", "/setup/onebot");
  expect((await status()).connectedAccount).toBeUndefined();
  client.send(onebotEvent(".r"));
  expect((await once(client.socket, "close"))[0]).toBe(1008);
});

test("a code makes one superuser, until the operator removes them", async () => {
  const { say } = onebotClient(worker, (await call("POST", "/setup/onebot")).body.token);
  const { code } = (await call("POST", "/setup/superusers")).body;
  const refusal = await say(".config die 6");
  expect(await say(".superuser 1234")).toMatch(/code is wrong/);
  expect(await say(`。superuser ${code.toUpperCase()}`)).toMatch(/You are a superuser/);
  expect(await say(`.superuser ${code}`, { user: 2 })).toMatch(/code is wrong/);
  expect(await say(".config die 6")).not.toBe(refusal);
  await call("DELETE", `/setup/superusers/${(await status()).superusers[0].id}`);
  expect(await say(".config die 6")).toBe(refusal);
});

test("the environment wins, and another key opens nothing", async () => {
  Object.assign(settings, { OPERATOR_KEY: "another-operator-key", ONEBOT_TOKEN: "from-the-environment" });
  await worker.restart();
  const again = await signIn(worker, "another-operator-key");
  expect((await again("GET", "/setup")).body.platforms.discord).toMatchObject({ ready: false, stored: "locked" });
  expect((await again("POST", "/setup/onebot")).status).toBe(409);
  expect(await onebotClient(worker, "from-the-environment").say(".r 3d1")).toMatch(/3$/);
});
