import { afterAll, expect, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { startWorker } from "../../support/worker.ts";

const worker = await startWorker({ settings: ONEBOT_SETTINGS });
const client = onebotClient(worker);

afterAll(() => worker.stop());

test("a full team's change is one commit on D1", async () => {
  const members = Array.from({ length: 12 }, (_, index) => ({ user: 2001 + index, group: 7 }));
  const keeper = { user: 2000, group: 7 };
  for (const member of members) {
    await client.say(".st san60", member);
    await client.say(".team add me", member);
  }
  await client.say(".kp", keeper);
  expect((await client.say(".team sc 2/2", keeper)).match(/60 → 58/g)).toHaveLength(12);
  expect((await client.say(".team san", keeper)).match(/理智 58/g)).toHaveLength(12);
}, 90_000);
