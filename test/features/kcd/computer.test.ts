import { describe, expect, test } from "vitest";
import { EMPTY_ROOM } from "../../../src/channel/room.ts";
import { visitByAlarm } from "../../../src/channel/visit.ts";
import { Dice } from "../../../src/dice/dice.ts";
import { choose, wantsToBank } from "../../../src/features/kcd/rules/computer.ts";
import { COMPUTER } from "../../../src/features/kcd/rules/match.ts";
import { scriptedDice } from "../../support/dice.ts";
import { openTable } from "../../support/table.ts";

const BUST = [2, 3, 4, 6, 2, 3];
const FOUR_TWOS_AND_A_ONE = [2, 2, 2, 2, 1, 3];
const d6 = (...rolls) => ({ dice: { d6: rolls.flat() } });

function matchAt({ own = 0, rival = 0, points = 0, hand = 6, seat = 1 }) {
  const players = [
    { id: "ann", name: "ann", score: rival, bestTurn: 0 },
    { id: COMPUTER, name: "电脑", score: own, bestTurn: 0 },
  ];
  const rules = { target: 4000, players: 6, timeout: 60, hints: false };
  return {
    phase: "playing",
    id: "m",
    revision: 1,
    rules,
    players,
    deadline: 0,
    timeouts: 0,
    turn: { seat, points, hand },
  };
}

async function soloTable(from = {}) {
  const table = openTable();
  await table.say("骰子人机", from);
  await table.say("骰子开始", from);
  return table;
}

describe("the computer's play", () => {
  test.each([
    ["rolls on below the table's threshold", { points: 400, hand: 3 }, false],
    ["banks at it", { points: 450, hand: 3 }, true],
    ["banks whenever that wins", { own: 3900, points: 100, hand: 5 }, true],
    ["presses on when a rival is about to win", { rival: 3600, points: 1500, hand: 2 }, false],
    ["stops once it is as near as that rival", { rival: 3600, own: 2000, points: 1500, hand: 2 }, true],
  ])("it %s", (_what, state, banks) => {
    expect(wantsToBank(matchAt(state))).toBe(banks);
  });

  test("it leaves a 5 to have more dice, unless that 5 wins", () => {
    const roll = [1, 5, 2, 3, 4, 4];
    expect(choose(matchAt({}), roll).positions).toEqual([1]);
    expect(choose(matchAt({ own: 3850 }), roll).positions).toEqual([1, 2]);
  });
});

describe("a game against the computer", () => {
  test("its whole turn follows the player's in one message, in a private chat too", async () => {
    const table = await soloTable({ channel: null });
    expect(await table.say("骰子投掷", { channel: null, ...d6(BUST, FOUR_TWOS_AND_A_ONE) })).toBe(
      [
        "ann 掷出 [1]⚁ [2]⚂ [3]⚃ [4]⚅ [5]⚁ [6]⚂",
        "爆骰！没有能得分的骰子。",
        "电脑 掷出 ⚁ ⚁ ⚁ ⚁ ⚀ ⚂，保留 ⚁ ⚁ ⚁ ⚁ ⚀，得 500 分。",
        "电脑 存下 500 分。总分 0 → 500",
        "比分（目标 4000）：ann 0、电脑 500",
        "轮到 @ann 了，请发送“骰子投掷”。",
      ].join("\n"),
    );
  });

  test("its win is the player's loss, and it is not ranked", async () => {
    const table = await soloTable();
    expect(await table.say("骰子投掷", d6(BUST, [1, 1, 1, 1, 1, 1]))).toContain("电脑 获胜！");
    expect(await table.say("骰子排行")).toBe("骰子游戏排行\n1. ann：0 胜 / 1 局，单回合最高 0");
  });

  test("it plays after a timeout, and its turns do not keep an abandoned game from pausing", async () => {
    const table = await soloTable();
    for (const total of [500, 1000]) {
      table.wait(61);
      expect(await table.say("骰子状态", d6(FOUR_TWOS_AND_A_ONE))).toContain(`总分 ${total - 500} → ${total}`);
    }
    table.wait(61);
    expect(await table.say("骰子状态")).toContain("游戏已暂停");
    expect(await table.say("骰子状态", d6(BUST))).toMatch(/游戏继续。\n电脑 掷出.*轮到 @ann/s);
  });

  test("a win that follows the alarm is announced and recorded", () => {
    const room = { ...EMPTY_ROOM, game: matchAt({ own: 3900, seat: 0 }), channel: "c", route: { platform: "onebot" } };
    const dice = new Dice(scriptedDice({ d6: FOUR_TWOS_AND_A_ONE }).random);
    const visit = visitByAlarm(room, dice, { now: 1, sending: new Set() });
    expect(visit.room.game).toBeUndefined();
    expect(visit.announcement.reply.text).toMatch(/^选择超时.*电脑 获胜！/s);
    expect(visit.due.map(({ result }) => result.players.map(({ id }) => id))).toEqual([["ann"]]);
  });

  test("only a player adds it, once, and it never becomes the host", async () => {
    const table = openTable();
    await table.say("骰子人机");
    expect(await table.say("骰子人机")).toBe("电脑玩家已经在本局里了。");
    expect(await table.say("骰子人机", { user: "bob" })).toBe("你没有参加本局。");
    await table.say("骰子加入", { user: "bob" });
    expect(await table.say("骰子退出")).toContain("bob 成为房主");
    expect(await table.say("骰子退出", { user: "bob" })).toContain("已关闭");
  });

  test("a roll with one choice offers it as a button", async () => {
    const [{ controls }] = await (await soloTable()).replies("骰子投掷", d6([2, 3, 4, 6, 5, 3]));
    expect(controls).toMatchObject([[{ kind: "button", label: "保留 ⚄，得 50 分", command: ".kcd keep 5" }]]);
  });
});
