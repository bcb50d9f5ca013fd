import { expect, test } from "vitest";
import { voiceOf } from "../../../src/core/messages/voice.ts";
import { Ledger, Meter, readShare, Tab } from "../../../src/features/usage/index.ts";

const DAY = 86_400_000;
const payer = (id, group = "g") => ({ person: { id, name: id.toUpperCase() }, group: { id: group, name: "" } });

/** One ledger, any number of running copies, and a clock. Timers end only at `settle`. */
function world() {
  const rows = new Map();
  const state = { now: Date.UTC(2026, 0, 1, 20, 30), puts: 0, down: false, rows };
  const ledger = new Ledger(
    {
      get: (key) => structuredClone(rows.get(key)),
      put: (key, value) => rows.set(key, structuredClone(value)) && state.puts++,
      delete: (key) => rows.delete(key),
      list: ({ prefix }) => [...rows].filter(([key]) => key.startsWith(prefix)),
    },
    () => state.now,
  );
  const [timers, work] = [[], []];
  const send = async (report) => (state.down ? Promise.reject(new Error("down")) : ledger.add(structuredClone(report)));
  const wait = () => new Promise((end) => timers.push(end));
  return Object.assign(state, {
    ledger,
    copy: () => new Meter({ now: () => state.now, send, wait, inBackground: (each) => work.push(each) }),
    tab: (meter, id) => new Tab(meter, payer(id), { fixed: {}, capacity: 500_000_000 }),
    async settle() {
      for (const end of timers.splice(0)) end();
      await Promise.all(work.splice(0));
      state.now += 5000;
    },
  });
}

test("four copies stop one person within a batch each, for under 2% more rows", async () => {
  const here = world();
  const copies = Array.from({ length: 4 }, here.copy);
  let written = 0;
  for (let sent = 0; sent < 3000; sent++) {
    const tab = here.tab(copies[sent % 4], "ann");
    await tab.refresh();
    if (tab.spent()) continue;
    tab.charge({ read: 30, written: 5, bytes: 0 }, 1);
    written += 5;
  }
  await here.settle();
  expect(written).toBeGreaterThanOrEqual(5000);
  expect(written).toBeLessThanOrEqual(5000 + 4 * 2 * 100);
  expect(here.ledger.overview().today.people[0].written).toBe(written);
  expect(here.puts / written).toBeLessThan(0.02);
});

test("the refusal names the time, and the allowance renews at midnight UTC", async () => {
  const here = world();
  const tab = here.tab(here.copy(), "ann");
  tab.charge({ read: 250_000, written: 0, bytes: 0 }, 1);
  expect(tab.spent()(voiceOf("en"))).toBe(
    "You have used today's allowance of reading, so nothing was done. It renews at 00:00 UTC, in 3 h 30 min. Plain rolls still work.",
  );
  expect(tab.spent()(voiceOf("zh-CN"))).toContain("北京时间 8:00（3 小时 30 分钟后）");
  await here.settle();
  expect([tab.spent(true), tab.isOverdrawn]).toEqual([undefined, false]);
  tab.charge({ read: 250_000, written: 0, bytes: 0 }, 1);
  await here.settle();
  expect([tab.spent(true), tab.isOverdrawn]).toEqual([expect.any(Function), true]);
  here.now = Date.UTC(2026, 0, 2);
  expect(tab.spent()).toBeUndefined();
});

test("deleting a large log costs its keeper nothing, and never spends the plan", async () => {
  const here = world();
  const meter = here.copy();
  const [first, second] = [here.tab(meter, "ann"), here.tab(meter, "bob")];
  await first.during(async () => {
    expect(first.reserve("deleting", 50_000)).toBeUndefined();
    expect(second.reserve("deleting", 50_000)(voiceOf("en"))).toMatch(/^Its 50,000 entries are more than is left/);
    expect(second.reserve("deleting", 4000)).toBeUndefined();
    first.charge({ read: 0, written: 50_004, bytes: -5_000_000 }, 1);
    expect([meter.used("written", "ann"), meter.used("written"), first.spent()]).toEqual([4, 50_004, undefined]);
  });
});

test("counts that the ledger did not take are sent again, once", async () => {
  const here = world();
  const meter = here.copy();
  here.down = true;
  here.tab(meter, "ann").charge({ read: 9, written: 6000, bytes: 0 }, 1);
  await here.settle();
  expect(here.tab(meter, "ann").spent()).toBeDefined();
  await here.settle();
  here.down = false;
  await meter.report();
  await meter.report();
  expect(here.ledger.overview().today.people).toMatchObject([{ id: "ann", read: 9, written: 6000 }]);
});

test("the ledger is bounded, and forgets people and groups apart", async () => {
  const here = world();
  const meter = here.copy();
  for (let day = 0; day < 35; day++) {
    here.now += DAY;
    for (let person = 0; person < (day === 34 ? 2100 : 3); person++)
      meter.count({ requests: 1, read: 1 }, payer(`p${person}`, "p0"));
    for (const reference of ["a", "b"]) meter.noteFault({ at: day, event: "load_failed", reference });
    await meter.report();
  }
  const sizes = () => [...here.rows.values()].flatMap(({ people }) => people?.size ?? []);
  expect(Math.max(...sizes())).toBe(2000);
  meter.erase("people", "p0");
  await meter.report();
  expect(sizes()).toHaveLength(30);
  const { month, faults } = here.ledger.overview();
  expect(month.people.filter(({ name }) => name === "P0")).toEqual([]);
  expect(month.groups).toMatchObject([{ id: "p0" }]);
  expect([faults.length, faults[0]]).toEqual([50, { at: 34, event: "load_failed", reference: "b" }]);
  here.now += DAY;
  here.ledger.tidy();
  expect(Math.max(...sizes())).toBe(20);
  expect([...here.rows.values()].some(({ people }) => people?.has("p0"))).toBe(false);
});

test.each([
  ["5", 5],
  [0, 0],
  [" ２.５ ％", 2.5],
  ["", undefined],
  ["-1", undefined],
  ["1,5", undefined],
  ["10001", undefined],
])("the share %j is %j", (given, share) => expect(readShare(given)).toBe(share));
