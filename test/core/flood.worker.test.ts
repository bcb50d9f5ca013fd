import { expect, onTestFinished, test } from "vitest";
import { startMeteredWorker } from "../support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";

test("in the Worker, a flood is cut off before it reaches D1, and the others play on", async () => {
  const worker = await startMeteredWorker({ ...ONEBOT_SETTINGS, COMMANDS_PER_MINUTE: "2" });
  onTestFinished(() => worker.stop());
  const { say } = onebotClient(worker);
  let replies;
  const { trips } = await worker.cost(async () => {
    replies = await Promise.all(Array.from({ length: 30 }, () => say(".r 3d1", { user: 1 })));
  });
  const count = (pattern) => replies.filter((reply) => pattern.test(reply)).length;
  expect({ trips, rolled: count(/= 3$/), warned: count(/太快/), dropped: count(/^$/) }).toEqual({
    trips: 2,
    rolled: 2,
    warned: 1,
    dropped: 27,
  });
  expect(await say(".r 3d1", { user: 2 })).toMatch(/= 3$/);
});
