import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startWorker } from "../../support/worker.ts";
import { openChannel, openTurn, RIGGED, ROLL, START, soon } from "./rig.ts";

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;
const DEADLINE = START + MINUTE;
const NOTICE = "选择超时：ann 本回合的 450 分作废。";
const bob = { user: "bob" };

let worker: Awaited<ReturnType<typeof startWorker>>;
beforeAll(async () => {
  worker = await startWorker({ entry: RIGGED, settings: { COMMANDS_PER_MINUTE: 0 } });
});
afterAll(() => worker.stop());

const heard = async (table) => (await table.inspect()).announced.map(({ reply }) => reply.text);
const scoresOf = ({ game }) => game.players.map(({ score }) => score);

async function expectEmpty(table) {
  await soon(async () => (await table.inspect()).stored).toEqual({});
  expect((await table.inspect()).alarm).toBeNull();
}

describe("the alarm", () => {
  test("ends an idle turn, and announces the next along the newest route", async () => {
    const table = await openTurn(worker);
    await table.say("骰子状态", { user: "cy", eventId: "newest", locale: "en" });
    expect((await table.inspect()).alarm).toBe(DEADLINE);
    await table.ringOnTime();
    await table.ringOnTime();
    const { announced, alarm } = await table.inspect();
    expect(announced).toMatchObject([
      {
        route: { answering: "newest" },
        nth: 1,
        reply: { ping: { id: "rig:bob" }, controls: [[{ label: "投掷 6 颗" }]] },
      },
      { route: { answering: "newest" }, nth: 2, reply: { text: expect.stringMatching(/^选择超时：跳过 bob/) } },
    ]);
    expect(announced[0].reply.text).toBe(
      `${NOTICE}\n比分（目标 4000）：ann 0、bob 0\n轮到 @bob 了，请发送“骰子投掷”。`,
    );
    expect(alarm).toBe(DEADLINE + 2 * MINUTE);

    expect(await table.say("骰子状态", { eventId: "newer" })).not.toContain("超时");
    await table.ringOnTime();
    expect((await table.inspect()).announced[2]).toMatchObject({ route: { answering: "newer" }, nth: 1 });
  });

  test("does nothing early, and nothing more when it rings twice", async () => {
    const table = await openTurn(worker);
    const before = await table.inspect();
    await table.set({ now: DEADLINE - 1 });
    await table.call("ring");
    expect(await table.inspect()).toEqual(before);

    await table.set({ now: DEADLINE });
    await Promise.all([table.call("ring"), table.call("ring")]);
    await table.call("ring");
    expect(await heard(table)).toHaveLength(1);
    expect(await table.room()).toMatchObject({ game: { turn: { seat: 1 }, timeouts: 1 }, outbox: [] });
  });

  const RACES = [
    ["the move first", async (move, ring) => [await move(), await ring()][0]],
    ["the alarm first", async (move, ring) => [await ring(), await move()][1]],
    ["both at once", async (move, ring) => (await Promise.all([move(), ring()]))[0]],
  ];

  test.each(RACES)("loses to a move just in time, with %s", async (_order, race) => {
    const table = await openTurn(worker);
    await table.set({ now: DEADLINE - 1 });
    const reply = await race(
      () => table.say("骰子停止"),
      () => table.call("ring"),
    );
    expect(reply).toMatch(/^ann 存下 450 分/);
    expect(await table.inspect()).toMatchObject({ announced: [], alarm: DEADLINE - 1 + MINUTE });
    expect(scoresOf(await table.room())).toEqual([450, 0]);
  });

  test.each(RACES)("beats a move just too late, and is told once, with %s", async (_order, race) => {
    const table = await openTurn(worker);
    await table.set({ now: DEADLINE });
    const reply = await race(
      () => table.say("骰子停止"),
      () => table.call("ring"),
    );
    const said = [reply, ...(await heard(table)), await table.say("骰子状态")].join("\n");
    expect(said.match(/选择超时/g)).toHaveLength(1);
    const room = await table.room();
    expect(room.game).toMatchObject({ turn: { seat: 1, points: 0 }, timeouts: 1, deadline: DEADLINE + MINUTE });
    expect(scoresOf(room)).toEqual([0, 0]);
  });
});

describe("a notice", () => {
  async function timedOut(platform) {
    const table = await openTurn(worker);
    await table.set({ platform, faces: ROLL });
    await table.ringOnTime();
    return table;
  }

  test("that fails leads the next reply, and only that one", async () => {
    const table = await timedOut("fails");
    expect(await table.say("骰子投掷", bob)).toMatch(new RegExp(`^${NOTICE}\nbob 掷出`));
    expect(await table.say("1", bob)).not.toContain("超时");
  });

  test.each(["fails", "hangs"])("that %s leads even a refusal, which becomes a board for all", async (platform) => {
    const table = await timedOut(platform);
    const [reply] = await table.replies("骰子加入", { user: "cy" });
    await table.call("release", false);
    expect(reply).toMatchObject({ ping: { id: "rig:bob" }, controls: [[{ label: "投掷 6 颗" }]] });
    expect(reply.text).toMatch(new RegExp(`^${NOTICE}\n本局已经开始`));
    expect(reply.refusal).toBeUndefined();
  });

  test("that fails goes out again with the next one", async () => {
    const table = await timedOut("fails");
    await table.set({ platform: "delivers" });
    await table.ringOnTime();
    expect((await heard(table))[1]).toMatch(new RegExp(`^${NOTICE}\n选择超时：跳过 bob`));
    expect(await table.say("骰子状态")).not.toContain("超时");
  });

  test("that hangs holds up neither the next timeout nor a move, which tells it", async () => {
    const table = await timedOut("hangs");
    await table.ringOnTime();
    expect(await heard(table)).toHaveLength(2);
    expect(await table.say("骰子投掷")).toMatch(new RegExp(`^${NOTICE}\n选择超时：跳过 bob 的回合。\nann 掷出`));
    await table.call("release", false);
    expect(await table.say("1")).toMatch(/^ann 保留/);
  });

  test("that arrives late does not undo the moves made meanwhile", async () => {
    const table = await timedOut("hangs");
    const reply = table.say("骰子投掷", bob);
    await soon(async () => (await table.room()).game.turn.roll).toEqual(ROLL);
    await table.call("release", true);
    expect(await reply).toContain("bob 掷出");
    expect(await table.room()).toMatchObject({ game: { turn: { seat: 1, roll: ROLL } }, outbox: [] });
  });
});

describe("a request", () => {
  test("that is delivered again, at once or later, rolls once", async () => {
    const table = await openTurn(worker);
    await table.set({ faces: [5, ...ROLL] });
    const roll = () => table.say("骰子投掷", { eventId: "again" });
    expect((await Promise.all([roll(), roll(), roll()])).filter(Boolean)).toEqual([expect.stringContaining("[1]⚄")]);
    await table.say("1");
    const before = await table.inspect();
    expect(await roll()).toBe("");
    expect(await table.inspect()).toEqual({ ...before, faces: ROLL });
  });

  test("that opened a game does not open another when that one is over", async () => {
    const table = await openChannel(worker);
    await table.say("骰子开局", { eventId: "opening" });
    await table.say("骰子结束");
    expect(await table.say("骰子开局", { eventId: "opening" })).toBe("");
    expect((await table.room()).game).toBeUndefined();
  });

  test("to join, twenty times at once, fills the lobby exactly", async () => {
    const table = await openChannel(worker);
    await table.say(".config kcd.players 12", { admin: true });
    await table.say("骰子开局");
    const users = Array.from({ length: 20 }, (_, index) => `p${index}`);
    const replies = await Promise.all(users.map((user) => table.say("骰子加入", { user })));
    const admitted = users.filter((user, index) => replies[index].startsWith(`${user} 加入了`));
    expect(admitted).toHaveLength(11);
    expect(replies.filter((reply) => reply === "人已满，本局最多 12 人。")).toHaveLength(9);
    expect((await table.room()).game.players.map(({ name }) => name).sort()).toEqual(["ann", ...admitted].sort());
  });

  test("to open, five times at once, opens one lobby", async () => {
    const table = await openChannel(worker);
    const replies = await Promise.all([..."abcde"].map((user) => table.say("骰子开局", { user })));
    const [host, ...others] = (await table.room()).game.players;
    expect(others).toEqual([]);
    expect(replies.filter((reply) => !reply.startsWith("已经有人开局"))).toEqual([
      expect.stringContaining(`${host.name} 开了一局`),
    ]);
  });

  test("with no game, or of digits when no choice is due, stores nothing", async () => {
    const empty = await openChannel(worker);
    expect(await empty.say("135")).toBe("");
    expect(await empty.say("骰子投掷")).toContain("没有进行中");
    await expectEmpty(empty);

    const table = await openTurn(worker);
    const before = await table.inspect();
    expect(await table.say("1", { eventId: "chat", redelivers: true })).toBe("");
    expect(await table.inspect()).toEqual(before);
    expect(await (await worker.database()).prepare("select id from receipts where id = 'chat'").first()).toBeNull();
  });
});

describe("an abandoned", () => {
  test.each(["delivers", "fails"])("game pauses, then leaves nothing, if the platform %s", async (platform) => {
    const table = await openTurn(worker);
    await table.set({ platform });
    for (let turn = 0; turn < 3; turn++) await table.ringOnTime();
    expect((await heard(table))[2]).toContain("已暂停");
    expect((await table.inspect()).alarm).toBe(START + 3 * MINUTE + DAY);
    await table.ringOnTime();
    await expectEmpty(table);
    expect(await heard(table)).toHaveLength(3);
  });

  test("lobby is cleared by the runtime's own alarm", async () => {
    const table = await openChannel(worker);
    await table.say("骰子开局");
    const { stored, alarm } = await table.inspect();
    expect(alarm).toBe(START + 30 * MINUTE);
    await table.set({ now: alarm });
    await table.call("plant", stored.room, Date.now());
    await expectEmpty(table);
  });

  test("channel loses its game at once", async () => {
    const table = await openTurn(worker);
    await table.call("abandon");
    await expectEmpty(table);
  });
});

describe("a result", () => {
  const RANKING = "骰子游戏排行\n1. ann：1 胜 / 1 局，单回合最高 450\n2. bob：0 胜 / 1 局，单回合最高 0";
  const recorded = (table) => soon(async () => (await table.room())?.results ?? []).toEqual([]);

  async function withoutD1(work) {
    const database = await worker.database();
    await database.exec("alter table receipts rename to away");
    try {
      await work();
    } finally {
      await database.exec("alter table away rename to receipts");
    }
  }

  test("counts once though the winning move comes three times, and then nothing is left", async () => {
    const table = await openTurn(worker, ["kcd.target 400"]);
    const replies = await Promise.all([1, 2, 3].map(() => table.say("骰子停止", { eventId: "winning" })));
    expect(replies.filter(Boolean)).toEqual([expect.stringContaining("ann 获胜")]);
    await recorded(table);
    expect(await table.say("骰子排行")).toBe(RANKING);
    await table.ringOnTime();
    await expectEmpty(table);
  });

  test("waits out a day without D1, and counts once though its success is forgotten", async () => {
    const table = await openTurn(worker, ["kcd.target 400"]);
    const failures = () => worker.output.split("game_result_delayed").length;
    const before = failures();
    await withoutD1(async () => {
      expect(await table.say("骰子停止")).toContain("ann 获胜");
      await table.set({ now: START + DAY });
      await table.call("ring");
      await soon(failures).toBe(before + 2);
    });
    const { stored, alarm } = await table.inspect();
    expect(alarm).toBe(START + DAY + 30 * MINUTE);
    await table.ringOnTime();
    await expectEmpty(table);
    expect(await table.say("骰子排行")).toBe(RANKING);

    const lastRetry = START + 3 * DAY - 1;
    await worker.sweep(new Date(lastRetry));
    await table.call("plant", stored.room, lastRetry);
    await table.ringOnTime();
    await expectEmpty(table);
    expect(await table.say("骰子排行")).toBe(RANKING);
  });

  test("is given up after three days, and the loss is logged", async () => {
    const table = await openTurn(worker, ["kcd.target 400"]);
    await withoutD1(async () => {
      await table.say("骰子停止");
      await table.set({ now: START + 3 * DAY });
      await table.call("ring");
      await expectEmpty(table);
    });
    await soon(() => worker.output).toContain("game_result_lost");
  });
});
