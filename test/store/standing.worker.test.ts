import { afterAll, expect, test } from "vitest";
import { standings } from "../../src/core/records/standing.ts";
import { save } from "../../src/setup/stored.ts";
import { d1Store } from "../../src/store/d1-store.ts";
import { startMeteredWorker } from "../support/meter.ts";
import { ONEBOT_SETTINGS, onebotClient } from "../support/onebot.ts";

const worker = await startMeteredWorker(ONEBOT_SETTINGS);
afterAll(() => worker.stop());

test("a standing costs a plain roll one row, and only the person who has it", async () => {
  const cost = (user) => worker.cost(() => onebotClient(worker).say(".r", { user }));
  await cost(1);
  const plain = await cost(1);
  const trust = { kind: "person", id: "onebot:2", name: "", standing: "trusted", reason: "", since: 0 };
  await save(d1Store(await worker.database()), standings.at("person", trust.id).put(trust));
  expect(await cost(1)).toEqual(plain);
  expect(await cost(2)).toEqual({ trips: 1, rowsRead: plain.rowsRead + 1, rowsWritten: 0 });
});
