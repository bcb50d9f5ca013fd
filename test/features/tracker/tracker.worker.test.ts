import { afterAll, expect, test } from "vitest";
import { ONEBOT_SETTINGS, onebotClient } from "../../support/onebot.ts";
import { startWorker } from "../../support/worker.ts";

const worker = await startWorker({ settings: ONEBOT_SETTINGS });
const client = onebotClient(worker);

afterAll(() => worker.stop());

async function storedText() {
  const { results } = await (await worker.database()).prepare("select * from records").all();
  return JSON.stringify(results);
}

test("players who join at once all get a place, and their turn mentions them", async () => {
  const users = [301, 302, 303, 304, 305, 306];
  await Promise.all(users.map((user) => client.say(`.ri ${400 - user}`, { user, group: 1 })));
  expect((await client.say(".init", { group: 1 })).match(/u30\d/g)).toEqual(users.map((user) => `u${user}`));
  expect(await client.say(".init next", { group: 1 })).toMatch(/轮到 @302$/);
});

test("after .forget me in private, no row holds the person's id or name", async () => {
  const person = { user: 987654, name: "Zebedee" };
  await client.say(".ri 9 wolf, 3", { ...person, group: 2 });
  expect(await storedText()).toMatch(/Zebedee/);
  await client.say(".forget me", { ...person, group: null });
  await client.say(".forget me confirm", { ...person, group: null });
  expect(await storedText()).not.toMatch(/Zebedee|:987654/);
  expect(await client.say(".init next", { group: 2 })).toMatch(/第 2 轮，轮到 wolf$/);
});

test("all that a cleared order leaves stored is due to expire, unless it is brought back", async () => {
  const query = "select count(*) as rows, count(expires_at) as expiring from records where key like '%:31415%'";
  const stored = async () => (await worker.database()).prepare(query).first();
  await client.say(".ri 9, 3 orc hp5", { group: 31415 });
  expect(await stored()).toEqual({ rows: 3, expiring: 0 });
  await client.say(".init clr", { group: 31415 });
  expect(await stored()).toEqual({ rows: 3, expiring: 3 });
  await client.say(".init undo", { group: 31415 });
  expect(await stored()).toEqual({ rows: 3, expiring: 0 });
});
