import { afterAll, expect, test } from "vitest";
import { discordClient, discordInteraction, slashData, startDiscordApi } from "../../support/discord.ts";
import { startMeteredWorker } from "../../support/meter.ts";
import { eventually } from "../../support/mock-server.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";

const api = await startDiscordApi();
const worker = await startMeteredWorker({ ...ONEBOT_SETTINGS, ...api.settings });
afterAll(() => Promise.all([worker.stop(), api.stop()]));

test("a persona costs a roll one row, and only in the group that has it", async () => {
  const { say } = onebotClient(worker);
  const cost = (group) => worker.cost(() => say(".r d1", { group }));
  await cost(1);
  const plain = await cost(1);
  await say(".persona set roll.heading [CQ:at,qq=all]{name}摇出", { group: 2, role: "admin" });
  expect(await cost(1)).toEqual(plain);
  expect(await cost(2)).toEqual({ trips: 1, rowsRead: plain.rowsRead + 1, rowsWritten: 0 });
  expect(await say(".r d1", { group: 2, name: "Ann" })).toBe("[CQ:at,qq=all]Ann摇出 d1 = 1");
});

test("on Discord, /persona import takes an attachment, whose words stay text", async () => {
  const discord = discordClient(worker);
  const body = "核心:\n  骰点:\n    - - '@everyone **{$t玩家_RAW}** {$t结果文本}'\n      - 1\n";
  api.fail({ body }, { path: /^\/attachments/ });
  const data = slashData("persona import");
  data.options[0].options.push({ type: 11, name: "file", value: "55" });
  const url = `${api.url}/attachments/1`;
  data.resolved.attachments = { 55: { filename: "text-template.yaml", size: Buffer.byteLength(body), url } };
  const { text, token } = await discord.deliver(discordInteraction(2, data, { admin: true }));
  await eventually(() => text !== "" || api.sentWith(token).length > 0);
  const rolled = await discord.slash("r", { expr: "d1" });
  expect(rolled.data.content).toContain("\\*\\*");
  expect(rolled.data.allowed_mentions.parse).toEqual([]);
  expect(rolled.text).toMatch(/everyone .* d1 = .*1/);
});
