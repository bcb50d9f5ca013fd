import { afterAll, expect, test } from "vitest";
import { startMeteredWorker } from "../../support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";

const worker = await startMeteredWorker(ONEBOT_SETTINGS);
afterAll(() => worker.stop());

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
