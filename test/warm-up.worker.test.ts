import { expect, onTestFinished, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "./support/onebot.ts";
import { startWorker } from "./support/worker.ts";

test("the warm-up runs through at start-up, and leaves neither records nor its fixed dice behind", async () => {
  const worker = await startWorker({ settings: ONEBOT_SETTINGS });
  onTestFinished(() => worker.stop());
  const rolls = await Promise.all(Array.from({ length: 5 }, () => onebotClient(worker).say(".r d10000")));
  expect(new Set(rolls).size).toBeGreaterThan(1);
  const kept = await (await worker.database()).prepare("select key from records where owner is not null").all();
  expect([kept.results, worker.output]).toEqual([[], ""]);
});
