import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

const ROLL = [1, 3, 5, 3, 3, 2];
const BUST = [2, 3, 4, 6, 6, 2];
const bob = { user: "bob" };
const cy = { user: "cy" };
const rolling = (d6, from = {}) => ({ ...from, dice: { d6 } });

async function started({ settings = [], ...options } = {}) {
  const table = openTable(options);
  for (const setting of settings) await table.say(`.config ${setting}`, { admin: true });
  await table.say("骰子开局");
  await table.say("骰子加入", bob);
  await table.say("骰子开始");
  return table;
}

async function choosing(options) {
  const table = await started(options);
  await table.say("骰子投掷", rolling(ROLL));
  return table;
}

async function expectRefusal(table, text, from, reason) {
  const before = await table.say("骰子状态", cy);
  expect(await table.replies(text, from)).toEqual([{ text: expect.stringContaining(reason), refusal: true }]);
  expect(await table.say("骰子状态", cy)).toBe(before);
}

describe("a game", () => {
  test("in Chinese says what to type at every step", async () => {
    const table = openTable();
    expect(await table.say("骰子开局")).toBe(
      "ann 开了一局骰子游戏。\n玩家（1/6）：ann\n先到 4000 分者胜。\n发送“骰子加入”参加，人齐后由房主 ann 发送“骰子开始”。\n想和电脑对战，请发送“骰子人机”。",
    );
    expect(await table.say("骰子加入", bob)).toContain("玩家（2/6）：ann、bob");
    expect(await table.say("骰子开始")).toBe(
      "游戏开始！顺序：ann、bob\n比分（目标 4000）：ann 0、bob 0\n轮到 @ann 了，请发送“骰子投掷”。",
    );
    expect(await table.say("骰子投掷", rolling(ROLL))).toBe(
      "ann 掷出 [1]⚀ [2]⚂ [3]⚄ [4]⚂ [5]⚂ [6]⚁\n发送要保留的骰子序号，如 1 2 3 4 5",
    );
    expect(await table.say("245")).toBe(
      "ann 保留 ⚂ ⚂ ⚂，得 300 分。本回合 0 → 300\n发送“骰子投掷”再掷 3 颗，或“骰子停止”存分。",
    );
    expect(await table.say("骰子投掷", rolling([4, 5, 6]))).toContain("[1]⚃ [2]⚄ [3]⚅\nann 本回合已有 300 分。");
    await table.say("2");
    expect(await table.say("骰子停止")).toBe(
      "ann 存下 350 分。总分 0 → 350\n比分（目标 4000）：ann 350、bob 0\n轮到 @bob 了，请发送“骰子投掷”。",
    );
    expect(await table.say("骰子投掷", rolling(BUST, bob))).toMatch(/爆骰.*ann 350、bob 0.*@ann/s);
  });

  test("in English runs through hot dice to a win and the ranking", async () => {
    const table = await started({ locale: "en" });
    await table.say(".kcd roll", rolling([1, 2, 3, 4, 5, 6]));
    expect(await table.say("/kcd keep 1,2,3,4,5,6")).toMatch(/for 1500.*Hot dice.*throws 6 dice/s);
    await table.say(".kcd roll", rolling([1, 1, 1, 1, 1, 3]));
    expect(await table.say(".kcd 12345")).toContain("This turn: 1500 → 5500");
    expect(await table.say(".kcd bank")).toContain("Score: 0 → 5500\nann wins!\nFinal scores: ann 5500, bob 0");
    expect(await table.say(".kcd status")).toContain("no dice game");
    expect(await table.say(".kcd rank")).toBe(
      "Dice game ranking\n1. ann: won 1 of 1, best turn 5500\n2. bob: won 0 of 1, best turn 0",
    );
    expect(await table.say(".kcd rank", { channel: "elsewhere" })).toContain("No game has been played");
  });

  test("loses the turn's points to a bust, but not the score", async () => {
    const table = await choosing();
    await table.say("12345");
    expect(await table.say("骰子投掷", rolling([2]))).toMatch(/爆骰！本回合的 450 分作废。.*ann 0、bob 0/s);
  });

  test("is ended by its host or an admin, and then counts for nothing", async () => {
    const table = await started();
    await expectRefusal(table, "骰子结束", bob, "只有房主 ann 或管理员");
    expect(await table.say("骰子结束", { ...cy, admin: true })).toContain("cy 结束了本局");
    expect(await table.say("骰子排行")).toContain("还没有");
  });

  test("belongs to one channel, which may be a private chat", async () => {
    const table = await choosing();
    expect(await table.say("1", { channel: "elsewhere" })).toBe("");
    expect(await table.say("骰子开局", { channel: "elsewhere" })).toContain("开了一局");
    expect(await table.say("骰子开局", { channel: null })).toContain("骰子人机");
    expect(await table.say("骰子帮助", { channel: null })).toContain("先存到 4000 分者胜");
  });
});

describe("the lobby", () => {
  test("passes the host's seat on, and closes when empty", async () => {
    const table = openTable();
    await table.say("骰子开局");
    await table.say("骰子加入", bob);
    expect(await table.say("骰子退出")).toMatch(/bob 成为房主.*（1\/6）：bob/s);
    expect(await table.say("骰子退出", bob)).toContain("已关闭");
    expect(await table.say("骰子加入")).toContain("没有进行中");
  });

  test.each([
    ["骰子开局", bob, "已经有人开局"],
    ["骰子加入", {}, "已经在本局"],
    ["骰子退出", bob, "没有参加"],
    ["骰子开始", {}, "至少要两个人"],
    ["骰子开始", bob, "只有房主 ann"],
    ["骰子投掷", {}, "还没开始"],
  ])("refuses %s from %o", async (text, from, reason) => {
    const table = openTable();
    await table.say("骰子开局");
    await expectRefusal(table, text, from, reason);
  });

  test("lapses after 30 minutes", async () => {
    const table = openTable();
    await table.say("骰子开局");
    table.wait(1799);
    expect(await table.say("骰子加入", bob)).toContain("加入了");
    table.wait(1);
    expect(await table.say("骰子开局", cy)).toContain("（1/6）：cy");
  });
});

describe("a choice", () => {
  test.each([
    "13",
    "1 3",
    "3,1",
    "１，３",
    "1、3。",
    "[1][3]",
    "骰子保留13",
    "骰子保留 1 3",
    "骰子保留　１３",
    "骰子 保留 13",
    ".kcd keep 1 3",
    "。KCD Keep13",
    ".kcdkeep 13",
    ".kcd 保留 13",
  ])("may be typed %s", async (text) => {
    expect(await (await choosing()).say(text)).toContain("保留 ⚀ ⚄，得 150 分");
  });

  test.each([
    ["1 6", {}, "[6]⚁ 不能得分"],
    ["124", {}, "[2]⚂ [4]⚂ 不能得分"],
    ["7", {}, "没有 [7] 号骰子，序号是 1 到 6"],
    ["10", {}, "没有 [0] 号骰子"],
    ["333", {}, "[3] 重复"],
    ["1234561", {}, "[1] 重复"],
    ["1-3", {}, "请逐个写出"],
    ["骰子保留", {}, "请逐个写出"],
    ["骰子保留 全部", {}, "请逐个写出"],
    ["骰子保留 1", bob, "现在是 ann 的回合"],
    ["骰子投掷", {}, "保留至少一颗"],
    ["骰子停止", {}, "保留至少一颗"],
    ["骰子投掷", cy, "没有参加"],
    ["骰子加入", cy, "已经开始"],
    ["骰子退出", bob, "不能退出"],
    ["骰子开局", bob, "已有一局"],
    ["骰子开始", {}, "已有一局"],
    ["骰子停止 450", {}, "不用加内容"],
    [".kcd dance", {}, ".kcd 后面可接"],
  ])("stays due after %s from %o", async (text, from, reason) => {
    await expectRefusal(await choosing(), text, from, reason);
  });

  test("comes once for each roll, and after it", async () => {
    const table = await started();
    await expectRefusal(table, "骰子保留 1", {}, "请先发送“骰子投掷”");
    await expectRefusal(table, "骰子停止", {}, "请先发送“骰子投掷”");
    await table.say("骰子投掷", rolling(ROLL));
    await table.say("1");
    await expectRefusal(table, "骰子保留 3", {}, "已经选过");
  });
});

describe("chat", () => {
  test.each([
    "骰子开始滚了",
    "骰子保留了吗",
    "骰子停止了",
    "骰子结束？",
    "骰子",
    "骰子 真好玩",
    "骰子 开始滚了",
    "骰子 保留意见",
    ".kcdx",
    "1个",
    "12:30",
  ])("such as %s gets silence", async (text) => {
    expect(await (await choosing()).replies(text)).toEqual([]);
  });

  test("of digits gets silence unless the sender's choice is due", async () => {
    expect(await openTable().replies("135")).toEqual([]);
    const table = await started();
    expect(await table.replies("1")).toEqual([]);
    await table.say("骰子投掷", rolling(ROLL));
    expect(await table.replies("1", bob)).toEqual([]);
    await table.say("1");
    expect(await table.replies("3")).toEqual([]);
  });

  test.each(["骰子開局", "骰子开局！", " 骰子 开局 ", ".骰子开局", "/kcd NEW", "．ｋｃｄ　ｎｅｗ"])(
    "is not what %s is",
    async (text) => {
      expect(await openTable().say(text)).toContain("开了一局");
    },
  );
});

test.each([
  ["骰子规则", "先存到"],
  [".kcd rules", "先存到"],
  [".kcd", "先存到"],
  ["骰子排行榜", "还没有分出胜负"],
  ["骰子掷骰", "骰子开局"],
  ["骰子排名", "还没有分出胜负"],
])("%s is understood too", async (text, reply) => {
  expect(await openTable().say(text)).toContain(reply);
});

describe("a timeout", () => {
  test.each([
    ["zh-CN", /^选择超时：ann 本回合的 100 分作废。\n.*ann 0、bob 0\n轮到 @bob/],
    ["en", /^Time is up: ann loses the turn and its 100 points.\n.*ann 0, bob 0\n@bob is up/],
  ])("leads the reply to a late move in %s, for all to see", async (locale, pattern) => {
    const table = await choosing({ locale });
    await table.say("1");
    table.wait(60);
    const [reply, ...others] = await table.replies("骰子停止");
    expect(reply).toMatchObject({ text: expect.stringMatching(pattern), ping: { id: "bob" } });
    expect([reply.refusal, others]).toEqual([undefined, []]);
  });

  test("answers late digits, and lets the next player roll at once", async () => {
    const table = await choosing();
    table.wait(61);
    expect(await table.say("1")).toMatch(/^选择超时：跳过 ann 的回合/);
    table.wait(61);
    expect(await table.say("骰子投掷", rolling(ROLL))).toMatch(/^选择超时：跳过 bob 的回合。\nann 掷出/);
  });

  test("is put off by a valid move, and not by a wrong one or a look", async () => {
    const table = await choosing();
    table.wait(59);
    expect(await table.say("1")).toContain("得 100 分");
    table.wait(59);
    expect(await table.say("骰子保留 3")).not.toContain("超时");
    expect(await table.say("骰子状态")).not.toContain("超时");
    table.wait(1);
    expect(await table.say("骰子状态")).toContain("选择超时");
  });

  async function paused() {
    const table = await started();
    for (const from of [{}, bob, {}]) {
      table.wait(61);
      expect(await table.say("骰子投掷", from)).toContain("选择超时");
    }
    return table;
  }

  test("of everyone pauses the game until a player speaks", async () => {
    const table = await paused();
    table.wait(80_000);
    expect(await table.say("骰子状态", cy)).toContain("已暂停");
    expect(await table.say("骰子状态")).toMatch(/^游戏继续。.*轮到 @bob/s);
    table.wait(61);
    expect(await table.say("骰子状态")).toMatch(/^选择超时.*轮到 @ann/s);
  });

  test("of everyone is undone by the next roll, which counts", async () => {
    expect(await (await paused()).say("骰子投掷", rolling(ROLL, bob))).toMatch(/^游戏继续。\nbob 掷出/);
  });

  test("of everyone lets the host end the game, or it lapses in a day", async () => {
    expect(await (await paused()).say("骰子结束")).toMatch(/^ann 结束了本局/);
    const table = await paused();
    table.wait(86_400);
    expect(await table.say("骰子状态")).toContain("没有进行中");
  });
});

describe("settings", () => {
  test("are those that the game was opened with", async () => {
    const table = await started({ settings: ["kcd.target 400", "kcd.timeout 5"] });
    await table.say(".config kcd.target 9000", { admin: true });
    await table.say(".config kcd.timeout 240", { admin: true });
    table.wait(5);
    expect(await table.say("骰子投掷", rolling(ROLL, bob))).toContain("选择超时");
    await table.say("12345", bob);
    expect(await table.say("骰子停止", bob)).toContain("bob 获胜");
  });

  test("bound the lobby", async () => {
    const table = openTable();
    await table.say(".config kcd.players 2", { admin: true });
    await table.say("骰子开局");
    expect(await table.say("骰子加入", bob)).toContain("人已满");
    await expectRefusal(table, "骰子加入", cy, "最多 2 人");
  });

  test.each([
    ["1", "7.7%，继续投掷"],
    ["245", "27.8%，继续投掷"],
    ["1245", "44.4%，停止存分"],
    ["12345", "66.7%，停止存分的本回合期望得分更高。\n现在停止就能赢下本局。"],
  ])("turn on a hint after keeping %s", async (positions, hint) => {
    const table = await choosing({ settings: ["kcd.hints on", "kcd.target 450"] });
    expect(await table.say(positions)).toContain(`爆骰率为 ${hint}`);
  });

  test("give no hint by default, and never one that hides a win", async () => {
    expect(await (await choosing()).say("1")).not.toContain("提示");
    const table = await choosing({ settings: ["kcd.hints on", "kcd.target 100"] });
    expect(await table.say("1")).toContain("继续投掷的本回合期望得分更高。\n不过，现在停止就能赢下本局。");
  });
});

describe("the ranking", () => {
  async function win(table, winner, loser, d6) {
    await table.say("骰子开局", { user: winner });
    await table.say("骰子加入", { user: loser });
    await table.say("骰子开始", { user: winner });
    await table.say("骰子投掷", rolling(d6, { user: winner }));
    await table.say("123456", { user: winner });
    await table.say("骰子停止", { user: winner });
  }

  test("adds games up, shares places, and always shows the caller", async () => {
    const table = openTable();
    await win(table, "__proto__", "zed", [1, 1, 1, 1, 1, 1]);
    await win(table, "__proto__", "zed", [6, 6, 6, 6, 6, 6]);
    for (let index = 0; index < 10; index++) await win(table, `p${index}`, "zed", [5, 5, 5, 5, 5, 5]);
    const lines = (await table.say("骰子排行", { user: "zed" })).split("\n");
    expect(lines.slice(1, 4)).toEqual([
      "1. __proto__：2 胜 / 2 局，单回合最高 8000",
      "2. p0：1 胜 / 1 局，单回合最高 4000",
      "2. p1：1 胜 / 1 局，单回合最高 4000",
    ]);
    expect(lines.slice(11)).toEqual(["12. zed：0 胜 / 12 局，单回合最高 0", "……另有 1 人"]);
  });
});

describe("the board's controls", () => {
  const buttonOf = (reply, label) => reply.controls.flat().find((button) => button.label?.startsWith(label));
  const press = (table, { command, stamp }, from = {}) => table.replies(command, { ...from, stamp });

  test("play a turn, and begin the next in a new message that notifies", async () => {
    const table = openTable({ locale: "en" });
    const [lobby] = await table.replies(".kcd new");
    expect(await press(table, buttonOf(lobby, "Join"), bob)).toMatchObject([{ replaces: true }]);
    expect((await press(table, buttonOf(lobby, "Join"), cy))[0].text).toContain("ann, bob, cy");
    const [first] = await press(table, buttonOf(lobby, "Start"));
    expect([first.replaces, first.ping]).toEqual([undefined, { id: "ann", name: "ann" }]);

    const [rolled] = await press(table, buttonOf(first, "Roll"), rolling([1, 5, 1, 2, 3, 3]));
    const [menu] = rolled.controls;
    expect(menu.choices.map(({ label, description }) => `${label} | ${description}`)).toEqual([
      "250 points: ⚀ ⚀ ⚄ | Keeps [1][2][3]. 3 left to roll.",
      "200 points: ⚀ ⚀ | Keeps [1][3]. 4 left to roll.",
      "150 points: ⚀ ⚄ | Keeps [1][2]. 4 left to roll.",
      "100 points: ⚀ | Keeps [1]. 5 left to roll.",
      "50 points: ⚄ | Keeps [2]. 5 left to roll.",
    ]);
    const [kept] = await press(table, { ...menu.choices[1], stamp: menu.stamp });
    expect(kept.controls.flat().map(({ label }) => label)).toEqual(["Roll 4 dice", "Bank 200"]);
    expect([rolled.replaces, kept.replaces]).toEqual([true, true]);
    const [banked] = await press(table, buttonOf(kept, "Bank"));
    expect(banked.text).toMatch(/^ann banked 200. Score: 0 → 200.*@bob is up/s);
    expect([banked.replaces, banked.ping.id]).toEqual([undefined, "bob"]);
  });

  test("go stale with the next move, the next game or another format", async () => {
    const table = await started();
    const roll = buttonOf((await table.replies("骰子状态"))[0], "投掷");
    await expectRefusal(table, roll.command, { stamp: roll.stamp.replace("k1", "k0") }, "已过期");
    await expectRefusal(table, roll.command, { ...bob, stamp: roll.stamp }, "现在是 ann 的回合");
    await press(table, roll, rolling(ROLL));
    await table.say("1");
    await expectRefusal(table, roll.command, { stamp: roll.stamp }, "已过期");
    await table.say("骰子结束");
    await expectRefusal(table, roll.command, { stamp: roll.stamp }, "已过期");
    await table.say("骰子开局");
    await expectRefusal(table, ".kcd join", { ...bob, stamp: roll.stamp }, "已过期");
  });
});
