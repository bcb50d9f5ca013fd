import { afterAll, beforeAll, expect, test } from "vitest";
import { MemoryStore } from "../../../src/core/store/memory-store.ts";
import { snapshotOf } from "../../../src/core/store/snapshot.ts";
import { standings } from "../../../src/features/kcd/standings.ts";
import { d1Store } from "../../../src/store/d1-store.ts";
import { botOn } from "../../support/direct.ts";
import { startWorker } from "../../support/worker.ts";

const channel = "onebot:10";

let worker;
beforeAll(async () => {
  worker = await startWorker();
});
afterAll(() => worker.stop());

test.each([
  ["memory", async () => new MemoryStore()],
  ["D1", async () => d1Store(await worker.database())],
])("a ranking of 160 players on %s reads only its leaders and the caller", async (_name, open) => {
  const store = await open();
  // Each of the three merits decides some pairs, and p159 is the best.
  const changes = Array.from({ length: 160 }, (_, n) => {
    const standing = { name: `p${n}`, wins: n >> 2, games: n & 2 ? 50 : 100, bestTurn: n & 1 ? 1000 : 950 };
    return standings.at(channel, `onebot:${n}`).put(standing);
  });
  await store.commit(snapshotOf([]).writesFor(changes, 1));
  let read = 0;
  const say = botOn({
    commit: (writes) => store.commit(writes),
    async load(query) {
      const loaded = await store.load(query);
      read = loaded.rows.length;
      return loaded;
    },
  });
  const rank = async (n) => JSON.stringify(await say(".kcd rank", { user: `onebot:${n}`, channel }));

  expect((await rank(60)).match(/\d+\. p\d+/g)).toEqual([
    ...Array.from({ length: 10 }, (_, index) => `${index + 1}. p${159 - index}`),
    "100. p60",
  ]);
  expect(await rank(0)).toMatch(/100\+ p0.*at least 91 more/);
  expect(read).toBe(102);
});
