import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { appraise } from "../../../src/features/kcd/rules/scoring.ts";
import { discordControls } from "../../support/discord.ts";
import { eventually } from "../../support/mock-server.ts";
import { connectOneBot } from "../../support/onebot.ts";
import { ADMIN, ANN, BOB, PLATFORMS, startGame, startPlatforms } from "./chats.ts";

const TARGET = 600;
const PLAYERS = [ANN, BOB];

let platforms: Awaited<ReturnType<typeof startPlatforms>>;
beforeAll(async () => {
  platforms = await startPlatforms("src/index.ts");
});
afterAll(() => platforms.stop());

const facesIn = (text) => [...text].map((mark) => "⚀⚁⚂⚃⚄⚅".indexOf(mark) + 1).filter(Boolean);

/** Takes turns until someone should have won, keeping its own score. `takeTurn` gives the points banked and the last reply. */
async function playOut(chat, takeTurn) {
  const scores = [0, 0];
  const bests = [0, 0];
  for (let seat = 0; ; seat = 1 - seat) {
    const { points, text } = await takeTurn(PLAYERS[seat], PLAYERS[1 - seat]);
    scores[seat] += points;
    bests[seat] = Math.max(bests[seat], points);
    if (scores[seat] < TARGET) {
      expect(text).toContain(`ann ${scores[0]}、bob ${scores[1]}`);
      continue;
    }
    const [winner, loser] = [PLAYERS[seat].name, PLAYERS[1 - seat].name];
    expect(text).toContain(`${winner} 获胜！\n最终比分：${winner} ${scores[seat]}、${loser} ${scores[1 - seat]}`);
    const ranking = await eventually(async () => (await chat.say("骰子排行", ANN)).match(/1\. .*/s)?.[0]);
    return expect(ranking).toBe(
      `1. ${winner}：1 胜 / 1 局，单回合最高 ${bests[seat]}\n2. ${loser}：0 胜 / 1 局，单回合最高 ${bests[1 - seat]}`,
    );
  }
}

function typedTurn({ say }) {
  return async (player) => {
    const rolled = await say("骰子投掷", player);
    if (rolled.includes("爆骰")) return { points: 0, text: rolled };
    const positions = rolled.match(/如 ([\d ]+)$/)[1];
    const { score } = appraise(positions.split(" ").map((position) => facesIn(rolled)[position - 1]));
    expect(await say(positions, player)).toContain(`得 ${score} 分`);
    return { points: score, text: await say("骰子停止", player) };
  };
}

async function socketChat(account) {
  const client = await connectOneBot(platforms.worker, { account });
  return { client, say: (text, who) => client.say(text, { group: account + 1, ...who }) };
}

const button = ({ controls }, label) => controls.find((control) => control.label?.startsWith(label));

describe("a game is played to its end", () => {
  test.each(["qq", "onebot"])("on %s, by commands and bare digits", async (platform) => {
    const chat = platforms.openChat(platform);
    expect(await startGame(chat, [`kcd.target ${TARGET}`, "kcd.timeout 240"])).toContain("游戏开始");
    await playOut(chat, typedTurn(chat));
  });

  test("on OneBot's WebSocket", async () => {
    const chat = await socketChat(110_000);
    expect(await startGame(chat, [`kcd.target ${TARGET}`, "kcd.timeout 240"])).toContain("轮到 @201 了");
    await playOut(chat, typedTurn(chat));
    await chat.client.close();
  });

  test.each(PLATFORMS)("on %s, against the computer", async (platform) => {
    const chat = platforms.openChat(platform);
    for (const setting of [`kcd.target ${TARGET}`, "kcd.timeout 240"]) await chat.say(`.config ${setting}`, ADMIN);
    await chat.say("骰子人机", ANN);
    let text = await chat.say("骰子开始", ANN);
    while (!text.includes("获胜")) ({ text } = await typedTurn(chat)(ANN));
    const ranking = await eventually(async () => (await chat.say("骰子排行", ANN)).match(/1\. .*/s)?.[0]);
    expect(ranking).toMatch(new RegExp(`^1\\. ann：${text.includes("ann 获胜") ? 1 : 0} 胜 / 1 局，[^\\n]+$`));
  });

  test("on Discord, by buttons and menus alone", async () => {
    const chat = platforms.openChat("discord");
    await chat.say(`.config kcd.target ${TARGET}`, ADMIN);
    const lobby = await chat.slash("kcd new", {}, ANN);
    await chat.press(button(lobby, "加入"), BOB);
    let board = await chat.press(button(lobby, "开始"), ANN);
    await playOut(chat, async (player) => {
      expect(board.text).toContain(`轮到 <@${player.user}> 了`);
      expect(board.data.allowed_mentions.users).toEqual([player.user]);
      // An edit would notify nobody.
      expect(board.type).not.toBe(7);
      board = await chat.press(button(board, "投掷"), player);
      if (board.text.includes("爆骰")) return { points: 0, text: board.text };
      const [control] = board.controls;
      const { label, value } = control.options?.[0] ?? control;
      const { score } = appraise(facesIn(label));
      expect(label).toMatch(new RegExp(`(^|得 )${score} 分`));
      board = await chat.press(control, { ...player, value });
      board = await chat.press(button(board, `存下 ${score} 分`), player);
      return { points: score, text: board.text };
    });
    expect((await chat.press(button(board, "再来一局"), BOB)).text).toContain("bob 开了一局");
  });
});

test("on Discord a press out of turn or out of date gets a private reason", async () => {
  const chat = platforms.openChat("discord");
  await startGame(chat);
  const roll = button(await chat.slash("kcd status", {}, ANN), "投掷");
  const refusal = async (who) => {
    const { text, data } = await chat.press(roll, who);
    return [text, data.flags & 64];
  };
  expect(await refusal(BOB)).toEqual(["现在是 ann 的回合。", 64]);
  await chat.press(roll, ANN);
  const status = await chat.say("骰子状态");
  expect(await refusal(ANN)).toEqual([expect.stringContaining("已过期"), 64]);
  expect(await chat.say("骰子状态")).toBe(status);
  await chat.say("骰子结束");
});

describe.concurrent("with no inbound message, the real alarm tells each timeout until the game pauses", () => {
  async function noticesOf(chat, notices = chat.notices) {
    await startGame(chat, ["kcd.timeout 1"]);
    await eventually(() => notices().length >= 3);
    const all = notices();
    const told = (pattern) => all.find(({ text }) => pattern.test(text));
    expect(told(/跳过 ann.*已暂停/s)).toBeDefined();
    expect(told(/跳过 bob/)).toBeDefined();
    return { all, first: told(/跳过 ann 的回合。\n比分[^\n]*\n轮到/) };
  }

  test("on Discord, through the newest interaction's token", async () => {
    const chat = platforms.openChat("discord");
    const { first } = await noticesOf(chat);
    expect(first.path).toMatch(new RegExp(`^/webhooks/\\d+/${chat.tokens.at(-1)}$`));
    expect(first.text).toContain("轮到 <@202> 了");
    expect(first.body.allowed_mentions.users).toEqual(["202"]);
    expect(discordControls(first.body)).toMatchObject([{ label: "投掷 6 颗" }]);
  });

  test("on QQ, as passive replies with fresh numbers", async () => {
    const chat = platforms.openChat("qq");
    const { all } = await noticesOf(chat);
    const start = await platforms.apis.qq.waitFor((call) => chat.textOf(call).startsWith("游戏开始"));
    expect(all.map(({ body }) => body.msg_id)).toEqual(Array(3).fill(start.body.msg_id));
    expect(new Set([start, ...all].map(({ body }) => body.msg_seq)).size).toBe(4);
  });

  test("on OneBot, through the HTTP API", async () => {
    const { first } = await noticesOf(platforms.openChat("onebot"));
    expect(first).toMatchObject({ path: "/send_group_msg", text: expect.stringContaining("轮到 @202 了") });
  });

  test("on OneBot, down the WebSocket", async () => {
    const chat = await socketChat(120_000);
    const { first } = await noticesOf(chat, () =>
      chat.client.actions.filter(({ text }) => text.startsWith("选择超时")),
    );
    expect(first).toMatchObject({ action: "send_group_msg", params: { group_id: 120_001 } });
    await chat.client.close();
  });
});
