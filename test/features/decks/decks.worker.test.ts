import { afterAll, beforeAll, expect, test } from "vitest";
import { DISCORD_PUBLIC_KEY, discordClient } from "../../support/discord.ts";
import { ONEBOT_SETTINGS, onebotClient, onebotEvent } from "../../support/onebot.ts";
import { callApi, OPERATOR_SETTINGS, signIn } from "../../support/operator.ts";
import { startWorker } from "../../support/worker.ts";

let worker;
let call;
beforeAll(async () => {
  worker = await startWorker({ settings: { ...OPERATOR_SETTINGS, ...ONEBOT_SETTINGS, DISCORD_PUBLIC_KEY } });
  call = await signIn(worker);
});
afterAll(() => worker?.stop());

test("a deck of 1 MB is stored in D1, drawn in chat, kept when its successor is broken, and deleted whole", async () => {
  const words = Array.from({ length: 9000 }, (_, at) => `词${at} ${"释义".repeat(17)}`);
  const text = JSON.stringify({ 单词: ["{_词}"], _词: words });
  expect((await callApi(worker, "POST", "/decks", { fileName: "big.json", text })).status).toBe(401);
  expect((await call("POST", "/decks", { fileName: "big.json", text })).body.text).toContain("for every group");
  const broken = await call("POST", "/decks", { fileName: "big.toml", text: "[decks]\na = [" });
  expect(broken).toMatchObject({ status: 422, body: { message: expect.stringContaining("line 2") } });
  expect((await call("GET", "/decks")).body.decks).toMatchObject([{ name: "big", entries: 9001, names: ["单词"] }]);
  expect(words).toContain((await discordClient(worker).slash("draw", { deck: "单词" })).text.split("\n")[1]);
  expect((await call("DELETE", "/decks", { name: "big" })).status).toBe(200);
  const database = await worker.database();
  expect(await database.prepare("select count(*) as n from records where key like 'deck%'").first("n")).toBe(0);
});

test("an entry pings nobody and becomes no CQ code", async () => {
  await call("POST", "/decks", { fileName: "loud.yaml", text: 'loud: ["@everyone **x** {a}Q:at,qq=all]"]\na: ["[C"]' });
  const answer = await (await onebotClient(worker).post(onebotEvent(".draw loud"))).json();
  expect(answer.reply).toEqual([{ type: "text", data: { text: expect.stringContaining("@everyone **x** [CQ:at") } }]);
});
