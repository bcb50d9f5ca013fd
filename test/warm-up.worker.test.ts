import { expect, onTestFinished, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "./support/onebot.ts";
import { OPERATOR_SETTINGS, signIn } from "./support/operator.ts";
import { startWorker } from "./support/worker.ts";

test("the warm-up runs through at start-up, and leaves neither records nor its fixed dice behind", async () => {
  const worker = await startWorker({ settings: ONEBOT_SETTINGS });
  onTestFinished(() => worker.stop());
  const rolls = await Promise.all(Array.from({ length: 5 }, () => onebotClient(worker).say(".r d10000")));
  expect(new Set(rolls).size).toBeGreaterThan(1);
  const kept = await (await worker.database()).prepare("select key from records where owner is not null").all();
  expect([kept.results, worker.output]).toEqual([[], ""]);
});

test("the warm-up's made-up secrets and players never reach the operator", async () => {
  const worker = await startWorker({ settings: OPERATOR_SETTINGS });
  onTestFinished(() => worker.stop());
  const call = await signIn(worker);
  const { platforms } = (await call("GET", "/setup")).body;
  const { today, faults } = (await call("GET", "/usage")).body;
  expect(JSON.stringify(platforms)).not.toMatch(/locked|lastEvent|lastFailure/);
  expect([today.people, today.groups, faults, worker.output]).toEqual([[], [], [], ""]);
});
