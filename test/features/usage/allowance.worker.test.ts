import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { lengthenLog } from "../../support/meter.ts";
import { keepersEvening, SPENT, sendUntil, startCounted } from "./spending.ts";

const LONG = 240_000;
const mentions = Array.from({ length: 30 }, (_, at) => `@${900_000 + at}:50`).join(" ");

let bot;

async function expectPlaysOn(user, group) {
  const say = bot.as(user, group);
  expect(await say(".st 侦查60 hp12")).not.toMatch(SPENT);
  await say(".st hp-1");
  expect(await say(".st show hp")).toMatch(/11/);
}

describe("with the default allowances", () => {
  beforeAll(async () => {
    bot = await startCounted({ SUPERUSERS: "onebot:7" });
  }, LONG);
  afterAll(() => bot.worker.stop());

  test("a person and their group are charged what D1 reports, and counting writes nothing to it", async () => {
    const say = bot.as(1);
    await bot.usage();
    const { rowsRead, rowsWritten } = await bot.worker.cost(async () => {
      for (const text of [".st 侦查60 hp12", ".st hp-1", ".r", ".log new 夜", "晚上好", ".log stat"]) await say(text);
    });
    const used = await bot.usedBy(1);
    expect(used).toMatchObject({ name: "u1", requests: 6, written: rowsWritten, refused: 0 });
    // The rest is the Worker's look at its own set-up.
    expect(rowsRead - used.read).toBeGreaterThanOrEqual(0);
    expect(rowsRead - used.read).toBeLessThan(30);
    const { today, days } = await bot.usage();
    expect(today.groups).toMatchObject([{ id: "onebot:500001", read: used.read, written: rowsWritten }]);
    expect(days).toHaveLength(30);
    expect(days.at(-1).size).toBeGreaterThan(0);
    expect((await bot.worker.cost(bot.usage)).rowsWritten).toBe(0);
  });

  test("exports of a full log stop short of the reads, even when sent together", { timeout: LONG }, async () => {
    const say = bot.as(2);
    for (const text of [".log new 长夜", "好"]) await say(text);
    await lengthenLog(await bot.worker.database(), 49_000);
    let replies;
    const { rowsRead } = await bot.worker.cost(async () => {
      replies = await Promise.all(Array.from({ length: 12 }, () => say(".log stat")));
    });
    expect(replies.filter((reply) => /超出了你今天剩余的额度.*北京时间 8:00/.test(reply))).toHaveLength(7);
    expect(rowsRead).toBeLessThan(250_000);
    expect(await say(".log get p2")).toMatch(/2/);
    expect(await say(".log end")).toMatch(/已结束/);
    await expectPlaysOn(102, 500_002);
  });

  test("filling and clearing the turn order stops at the writes, also after a restart", { timeout: LONG }, async () => {
    const say = bot.as(3);
    await say(".st 侦查60");
    const { rowsWritten } = await bot.worker.cost(() =>
      sendUntil(SPENT, 200, (sent) => say(sent % 2 ? ".init clr" : `.fi ${mentions}`)),
    );
    expect(rowsWritten).toBeGreaterThan(4900);
    expect(rowsWritten).toBeLessThan(5200);
    expect((await bot.usedBy(3)).refused).toBe(1);
    await bot.worker.restart();
    const after = await bot.worker.cost(async () => {
      expect(await say(".st hp5")).toMatch(/写入额度已用完.*北京时间 8:00/);
      expect(await say(".r 2d6")).toMatch(/= \d+$/);
      expect(await say(".ra 侦查")).toMatch(/60/);
      expect(await say(".kcd new")).toMatch(SPENT);
      expect(await say(".rules")).toBe("");
    });
    expect(after.rowsWritten).toBe(0);
    await expectPlaysOn(103, 500_003);
  });

  test("a log says once that it leaves out someone's chat, and says so of each roll", async () => {
    const [spent, other] = [bot.as(3), bot.as(103, 500_003)];
    await other(".log new 夜");
    expect(await spent("第一句")).toMatch(/u3 今天的额度已用完/);
    expect(await spent("第二句")).toBe("");
    expect(await spent(".r d6")).toMatch(/\d\n.*没有记录/);
    await other("第三句");
    expect(await other(".log list")).toMatch(/1 条/);
  });

  test(".forget me works past the allowance, takes the name away and renews nothing", async () => {
    const say = bot.as(3);
    await say(".forget me");
    expect(await say(".forget me confirm")).not.toMatch(SPENT);
    expect((await bot.usedBy(3)).name).toBe("");
    expect(await say(".st hp5")).toMatch(SPENT);
  });

  test("long logged reasons stop at the storage, and deleting gives it back", { timeout: LONG }, async () => {
    const say = bot.as(4);
    await say(".log new 甲");
    await sendUntil(/没有记录/, 600, async (sent) => {
      if (sent === 150) for (const text of [".log halt", ".log new 乙"]) await say(text);
      return say(`.r d6 ${"雾".repeat(5000)}`);
    });
    const { bytes } = await bot.usedBy(4);
    expect(bytes).toBeGreaterThanOrEqual(5_000_000);
    expect(bytes).toBeLessThan(5_050_000);
    expect(await say(".st hp5")).toMatch(/存储额度已用完/);
    await expectPlaysOn(104, 500_004);
    await say(".log del 甲");
    await expectPlaysOn(4);
  });

  test("the operator chooses the shares, and a wrong one changes none", async () => {
    const wrong = await bot.call("PUT", "/usage/shares", { read: 1, written: "1,5" });
    expect(wrong).toMatchObject({ status: 400, body: { message: expect.stringMatching(/rows written|写入/) } });
    const { body } = await bot.call("PUT", "/usage/shares", { written: " ０．０１％" });
    expect(body.shares).toEqual({ read: 5, written: 0.01, bytes: 1 });
    expect(await bot.as(1)(".st hp5")).toMatch(SPENT);
  });

  test("superusers and trusted people have none", async () => {
    await expectPlaysOn(7);
    const standing = { kind: "person", id: "onebot:1", name: "", standing: "trusted", reason: "", since: 0 };
    const insert = "insert into records (key, version, format, body) values ('standing/person/onebot:1', 1, 1, ?)";
    await (await bot.worker.database()).prepare(insert).bind(JSON.stringify(standing)).run();
    await expectPlaysOn(1);
    await bot.call("PUT", "/usage/shares", { written: 5 });
  });

  test("a fault is listed by its reference alone", async () => {
    await bot.worker.whileFailing("writes", () => bot.as(5)(".nn 秘密"));
    const { faults } = await bot.usage();
    expect(faults[0]).toEqual({ at: expect.any(Number), event: "commit_failed", reference: expect.any(String) });
    expect(bot.worker.output).toContain(faults[0].reference);
  });

  test("a tenth of a keeper's evening takes under a tenth of each allowance", { timeout: LONG }, async () => {
    const replies = await keepersEvening(bot.as, 600, 1);
    expect(replies.join()).not.toMatch(/额度/);
    const { read, written, bytes } = await bot.usedBy(600);
    expect(read).toBeLessThan(25_000);
    expect(written).toBeLessThan(500);
    expect(bytes).toBeLessThan(500_000);
  });
});

test("at 90% of storage logs stop and say so, while cards still save", { timeout: LONG }, async () => {
  bot = await startCounted({ DATABASE_MB: "1", ALLOWANCE_READS: "7" });
  try {
    const say = bot.as(1);
    await say(".log new 夜");
    await sendUntil(/存储空间快满了/, 100, () => say("雾".repeat(5000)));
    expect((await bot.usage()).days.at(-1).size).toBeLessThan(950_000);
    expect(await say(".r d6")).not.toMatch(/存储/);
    for (const text of [".log on", ".log new 晨"]) expect(await say(text)).toMatch(/存储空间快满了/);
    await expectPlaysOn(1);
    await say(".log del 夜");
    expect(await say(".log new 晨")).not.toMatch(/快满了/);
    expect((await bot.call("PUT", "/usage/shares", { read: 1 })).status).toBe(409);
  } finally {
    await bot.worker.stop();
  }
});
