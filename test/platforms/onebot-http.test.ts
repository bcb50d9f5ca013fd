import { afterAll, expect, test } from "vitest";
import { connectOneBot, ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";
import { startWorker } from "../support/worker.ts";

const worker = await startWorker({ settings: ONEBOT_SETTINGS });
afterAll(() => worker.stop());

test("a roll is answered by HTTP and by WebSocket", async () => {
  expect(await onebotClient(worker).say(".r 2d1+3")).toMatch(/5$/);
  const client = await connectOneBot(worker);
  expect(await client.say(".r 2d1+3")).toMatch(/5$/);
  expect(await client.say(".rh 2d1+3")).toMatch(/封印：\w+$/);
  await client.say(".log new a", { role: "admin" });
  await client.say(".r d1");
  await client.say(".log get a");
  expect(client.actions.map(({ action }) => action)).toContain("upload_group_file");
  await client.close();
  expect(worker.output).toBe("");
});
