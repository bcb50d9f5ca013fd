import fc from "fast-check";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { MemoryStore } from "../../src/core/store/memory-store.ts";
import { d1Store } from "../../src/store/d1-store.ts";
import { seededDice } from "../support/dice.ts";
import { botOn } from "../support/direct.ts";
import { examplesIn } from "../support/typing.ts";
import { startWorker } from "../support/worker.ts";

let worker;
beforeAll(async () => {
  worker = await startWorker();
});
afterAll(() => worker.stop());
afterEach(() => vi.restoreAllMocks());

async function play(store, evening) {
  // Salts and ids must repeat too.
  const bytes = seededDice(3);
  vi.spyOn(crypto, "getRandomValues").mockImplementation((array) => {
    array.set(array.map(() => bytes(256) - 1));
    return array;
  });
  const say = botOn(store);
  const transcript = [];
  for (const [text, sender] of evening) transcript.push([text, await say(text, sender)]);
  return transcript;
}

// The conversation tests run on the in-memory store. This is what makes them speak for D1 too.
test("D1 and the in-memory store give the same conversation", async () => {
  const examples = examplesIn("en").filter((typed) => !/^\.(bot|config|sim|odds|help)/.test(typed));
  const sender = fc.record({
    user: fc.constantFrom("onebot:1", "onebot:2"),
    channel: fc.constantFrom("onebot:10", "onebot:10", "onebot:10/%", null),
  });
  const evening = [
    [".log new all"],
    ...examples.map((typed) => [typed]),
    ...fc.sample(fc.tuple(fc.constantFrom(...examples), sender), { seed: 5, numRuns: 200 }),
    ...[
      ".log get all",
      ".log get all csv",
      ".log stat all",
      ".log stat dice all",
      ".log get all p2",
      ".log list",
      ".pc list",
    ].map((typed) => [typed]),
    [".peek", { channel: null }],
  ];
  expect(await play(d1Store(await worker.database()), evening)).toEqual(await play(new MemoryStore(), evening));
});
