import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startMeteredWorker } from "../support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";

let worker;
let say;
beforeAll(async () => {
  worker = await startMeteredWorker({ ...ONEBOT_SETTINGS, DEFAULTS: { lang: "en" }, COMMANDS_PER_MINUTE: 0 });
  say = (text, options) => onebotClient(worker).say(text, { role: "admin", ...options });
  await say(".st str61 hp12");
});
afterAll(() => worker.stop());

test("with D1 down, plain rolls answer and say that they used the defaults, and nothing else guesses", async () => {
  await worker.whileFailing("all", async () => {
    expect(await say(".r 3d1")).toMatch(/= 3\n.*default settings/);
    expect(await say(".ra70")).toMatch(/70.*default settings/s);
    expect(await say(".r d6+str")).toMatch(/not a value on the card.*Storage is not answering/s);
    for (const typed of [".st hp-1", ".ra str", ".rh", ".config karmic on", ".pc list"]) {
      expect(await say(typed), typed).toMatch(/^Storage is not answering, so nothing was saved/);
    }
    expect((await worker.fetch("/healthz")).status).toBe(503);
  });
  expect(await say(".r hp+0")).toMatch(/12$/);
});

test("when only writes fail, a change says that nothing was saved and a roll that it was not logged", async () => {
  await say(".log new night");
  await worker.whileFailing("writes", async () => {
    expect(await say(".st hp-1")).toMatch(/^Storage is not answering, so nothing was saved/);
    expect(await say(".r 3d1")).toMatch(/= 3\n.*not be written to the log/);
  });
  expect(await say(".log list")).toMatch(/0 entries/);
  expect(await say(".r hp+0")).toMatch(/12$/);
});

test("a fault is an apology whose reference is in one structured line, with none of the user's text", async () => {
  await say(".st Cipher-str33", { user: 5 });
  const database = await worker.database();
  await database.prepare("update records set format = 99 where owner = 'onebot:5' and key like 'card/%'").run();
  const [reference] = /[\da-f]{8}/.exec(await say(".ra str", { user: 5 }));
  const line = await vi.waitUntil(() => worker.output.split("\n").find((each) => each.includes(reference)), 30_000);
  expect(JSON.parse(line)).toMatchObject({ level: "error", event: "command_failed", reference });
  expect(worker.output).not.toMatch(/Cipher|onebot-test-token/);
});
