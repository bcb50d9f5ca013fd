import { expect, test } from "vitest";
import { loadRun } from "../support/load-run.ts";

// bench/load.ts makes the same run at full size.
test("under load, redelivery and a kill, every acknowledged change is stored exactly once", async () => {
  const result = await loadRun({ channels: 15, commands: 600 });
  expect(result).toMatchObject({ lost: [], doubled: [], brokenRounds: 0, badStatuses: 0, faults: 0 });
  for (const kind of ["count", "note", "blow", "roll", "chat", "magic"]) expect(result.traced[kind]).toBeGreaterThan(5);
  expect(result.redelivered).toBeGreaterThan(10);
}, 300_000);
