import { afterAll, afterEach, expect, test } from "vitest";
import { codeOf } from "../../../src/features/desk/code.ts";
import { showCode } from "../../../src/text/hex.ts";
import { connectOneBot, ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { callApi } from "../../support/operator.ts";
import { playerLink, redeem, signInPlayer } from "../../support/player.ts";
import { startWorker } from "../../support/worker.ts";

const MINUTE_MS = 60_000;

const settings: Record<string, string> = { ...ONEBOT_SETTINGS, SUPERUSERS: "onebot:99" };
const worker = await startWorker({ settings, entry: "test/api/clocked-worker.ts" });
afterAll(() => worker.stop());
afterEach(() => worker.fetch("/clock?ahead=0"));

const { say } = onebotClient(worker);
const secretFor = async (user) => (await playerLink(worker, { user })).split("pass=")[1];
const spend = (secret) => callApi(worker, "POST", "/desk/session", { secret });
const statusOf = async (call) => (await call("GET", "/session")).status;

test("a link signs in once, with no OPERATOR_KEY set, and opens nothing of the operator's", async () => {
  const secret = await secretFor(1);
  const answers = await Promise.all([spend(secret), spend(secret), spend(secret)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  const header = answers.find(({ status }) => status === 200).headers.get("set-cookie");
  expect(header).toMatch(/Max-Age=604800; Path=\/api; HttpOnly; SameSite=Strict/);
  const [cookie] = header.split(";");
  const { body } = await callApi(worker, "GET", "/desk/session", undefined, { cookie });
  expect(body).toEqual({ id: "onebot:1", name: "u1", identities: ["onebot:1"] });
  expect((await callApi(worker, "GET", "/setup", undefined, { cookie })).status).toBe(403);
  const { results } = await (await worker.database()).prepare("select key, body from records").all();
  expect(JSON.stringify(results)).not.toMatch(new RegExp(`${secret}|${cookie.split("=")[1].slice(0, 32)}`));
});

test("a link ends after ten minutes or with the next, and a session after a week", async () => {
  const [replaced, late] = [await secretFor(2), await secretFor(2)];
  expect((await spend(replaced)).body.message).toMatch(/used, replaced, or over 10 minutes/);
  const call = await signInPlayer(worker, { user: 3 });
  await worker.fetch(`/clock?ahead=${10 * MINUTE_MS}`);
  expect([(await spend(late)).status, await statusOf(call)]).toEqual([401, 200]);
  await worker.fetch(`/clock?ahead=${7 * 24 * 60 * MINUTE_MS}`);
  expect(await statusOf(call)).toBe(401);
});

test("a session is nobody else's when its id is changed", async () => {
  const [ann] = [await signInPlayer(worker, { user: 4 }), await signInPlayer(worker, { user: 5 })];
  expect((await ann("GET", "/places", undefined, { cookie: ann.cookie.replace(/4$/, "5") })).status).toBe(401);
});

test("a code needs both sides, and is its first sender's", async () => {
  const secret = "0123456789abcdef".repeat(2);
  const code = showCode(codeOf(secret));
  const state = async () => (await callApi(worker, "POST", "/desk/session/code", { secret })).body;
  expect(await state()).toEqual({ step: "waiting" });
  expect(await say(`。web ${code.toLowerCase()}`, { user: 6 })).toMatch(/⚠.*删除你的角色卡/);
  expect(await state()).toEqual({ step: "entered", person: { id: "onebot:6", name: "u6" } });
  expect(await say(`.web ${code}`, { user: 7 })).toMatch(/已被别人/);
  expect(await say(".web confirm", { user: 7 })).toMatch(/没有等待/);
  expect((await spend(secret)).status).toBe(401);
  await say(".web 确认", { user: 6 });
  expect((await spend(codeOf(secret).repeat(2))).status).toBe(401);
  expect((await (await redeem(worker, secret))("GET", "/session")).body.id).toBe("onebot:6");

  await say(`.web ${code}`, { user: 6 });
  await say(".web cancel", { user: 6 });
  expect(await state()).toEqual({ step: "waiting" });
});

test("signing out ends one session; .web off, .forget me and a ban end them all", async () => {
  const sessions = [];
  for (const user of [8, 8, 8, 9, 10]) sessions.push(await signInPlayer(worker, { user }));
  await sessions[0]("DELETE", "/session");
  expect(await Promise.all(sessions.map(statusOf))).toEqual([401, 200, 200, 200, 200]);
  const unused = await secretFor(8);
  expect(await say(".web off", { user: 8 })).toMatch(/已退出 2 个浏览器/);
  await say(".forget me", { user: 9 });
  await say(".forget me confirm", { user: 9 });
  await say(".ban add @10", { user: 99 });
  expect(await Promise.all(sessions.map(statusOf))).toEqual([401, 401, 401, 401, 403]);
  expect((await spend(unused)).status).toBe(401);
});

test("in a group the link goes in private, and never to the group", async () => {
  expect(await say(".web", { user: 11 })).toMatch(/^(?![\s\S]*pass=)[\s\S]*没能私聊/);
  const client = await connectOneBot(worker);
  expect(await client.say(".web", { user: 11 })).toBe("u11，登录链接请看私聊。");
  const sent = client.actions.filter(({ text }) => text.includes(`${worker.url}/#cards?pass=`));
  expect(sent.map(({ action }) => action)).toEqual(["send_private_msg"]);
  await client.close();
});

test("the places are where they have a seat or are keeper", async () => {
  await say(".st 力量50", { user: 12, group: 700011 });
  await say(".kp", { user: 12, group: 700012 });
  await say(".kp", { user: 13, group: 700013 });
  const { body } = await (await signInPlayer(worker, { user: 12 }))("GET", "/places", undefined, {
    "accept-language": "en",
  });
  expect(body.places.map(({ id, name, keeper }) => [id, name, keeper])).toEqual([
    ["onebot:700012", "Group 700012", true],
    ["onebot:700011", "Group 700011", false],
    ["private:onebot:12", "Private chat", false],
  ]);
});

test("PAGE_URL is the link's address, and a new OPERATOR_KEY ends the sessions", async () => {
  const call = await signInPlayer(worker, { user: 14 });
  Object.assign(settings, { PAGE_URL: " https://dice.example/ ", OPERATOR_KEY: "a-key-of-twenty-letters" });
  await worker.restart();
  expect(await statusOf(call)).toBe(401);
  expect(await playerLink(worker)).toMatch(/^https:\/\/dice\.example\/#cards\?pass=[\da-f]{32}$/);
});
