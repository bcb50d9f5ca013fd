import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { discordClient, discordControls, discordInteraction, slashData } from "../../support/discord.ts";
import { eventually } from "../../support/mock-server.ts";
import { onebotClient, onebotEvent } from "../../support/onebot.ts";
import { qqClient, qqEvent } from "../../support/qq.ts";
import { ADMIN, ANN, BOB, PLATFORMS, startGame, startPlatforms } from "./chats.ts";
import { RIGGED, ROLL, rigOf, START, soon } from "./rig.ts";

const NOTICE = "选择超时：ann 本回合的 450 分作废。";

let platforms: Awaited<ReturnType<typeof startPlatforms>>;
beforeAll(async () => {
  platforms = await startPlatforms(RIGGED);
});
afterAll(() => platforms.stop());

/** Ann has kept 450 points against bob, and the clock is held. */
async function midTurn(platform) {
  const chat = platforms.openChat(platform);
  const rig = rigOf(platforms.worker, chat.channel);
  await rig.set({ now: START, faces: ROLL });
  await startGame(chat);
  await chat.say("骰子投掷");
  expect(await chat.say("12345")).toContain("0 → 450");
  return { chat, rig };
}

describe.each(PLATFORMS)("on %s", (platform) => {
  test.each([429, 500, "never"])(
    "a notice that is answered %s stalls nothing, and leads the next reply",
    async (how) => {
      const { chat, rig } = await midTurn(platform);
      chat.failNotice(how);
      await rig.set({ faces: ROLL });
      await rig.ringOnTime();
      await eventually(() => chat.attempts().length > 0);
      expect(await chat.say("骰子投掷", BOB)).toMatch(new RegExp(`^${NOTICE}\nbob 掷出`));
      expect(await chat.say("1", BOB)).toMatch(/^bob 保留/);
      await rig.ringOnTime();
      await eventually(() => chat.notices().some(({ text }) => text.startsWith("选择超时：bob 本回合的 100 分作废。")));
    },
  );

  test.each([".bot", ".config kcd"])("%s off holds a timeout back until the game is heard again", async (setting) => {
    const { chat, rig } = await midTurn(platform);
    await chat.say(`${setting} off`, ADMIN);
    await rig.ringOnTime();
    await soon(async () => (await rig.inspect()).announced).toEqual([{ arrived: false }]);
    expect(chat.attempts()).toEqual([]);
    await chat.say(`${setting} on`, ADMIN);
    await rig.ringOnTime();
    await eventually(() => chat.notices().some(({ text }) => text.startsWith(`${NOTICE}\n选择超时：跳过 bob`)));
  });

  test("a move that is delivered again applies once", async () => {
    const { chat, rig } = await midTurn(platform);
    const { worker, apis } = platforms;
    const [client, event] = {
      discord: [discordClient(worker), discordInteraction(2, slashData("kcd roll"), { ...ANN, channel: chat.id })],
      qq: [qqClient(worker, apis.qq), qqEvent("骰子投掷", { ...ANN, group: chat.id })],
      onebot: [onebotClient(worker), onebotEvent("骰子投掷", { ...ANN, group: Number(chat.id) })],
    }[platform];
    await rig.set({ faces: [5, ...ROLL] });
    await Promise.all([client.deliver(event), client.deliver(event)]);
    await eventually(async () => (await rig.room()).game.turn.roll);
    expect(await chat.say("1")).toContain("450 → 500");
    await client.deliver(event);
    expect(await chat.say("骰子停止")).toContain("0 → 500");
    expect((await rig.inspect()).faces).toEqual(ROLL);
  });
});

describe("on Discord", () => {
  test("a switch for the whole server holds a timeout back, unless the channel has its own", async () => {
    const { chat, rig } = await midTurn("discord");
    await chat.say(".config server kcd off", ADMIN);
    onTestFinished(() => chat.say(".config server kcd reset", ADMIN));
    await rig.ringOnTime();
    await soon(async () => (await rig.inspect()).announced).toEqual([{ arrived: false }]);
    await chat.say(".config kcd on", ADMIN);
    await rig.ringOnTime();
    await eventually(() => chat.notices().some(({ text }) => text.startsWith(NOTICE)));
  });

  test("a notice whose token is refused goes by the bot token, with a button that works", async () => {
    const { chat, rig } = await midTurn("discord");
    platforms.apis.discord.fail({ status: 401, body: { code: 50027 } }, { path: new RegExp(`${chat.tokens.at(-1)}$`) });
    await rig.set({ faces: ROLL });
    await rig.ringOnTime();
    const notice = await eventually(() => chat.notices()[0]);
    expect(notice.path).toBe(`/channels/${chat.id}/messages`);
    expect((await chat.press(discordControls(notice.body)[0], BOB)).text).toContain("bob 掷出");
  });

  test("when no notice gets through, the old button brings the news and a new one", async () => {
    const { chat, rig } = await midTurn("discord");
    const [old] = (await chat.slash("kcd status", {}, ANN)).controls;
    chat.failNotice(500);
    await rig.ringOnTime();
    await eventually(() => chat.attempts().length === 2);
    const board = await chat.press(old, BOB);
    expect(board.text).toMatch(new RegExp(`^${NOTICE}`));
    expect(board.controls).toMatchObject([{ label: "投掷 6 颗" }]);
  });
});

test("on QQ a move whose reply is lost still counts, and the status shows it", async () => {
  const { chat, rig } = await midTurn("qq");
  const api = platforms.apis.qq;
  api.fail(500, { path: new RegExp(`/${chat.id}/`) });
  await qqClient(platforms.worker, api).deliver(qqEvent("骰子停止", { ...ANN, group: chat.id }));
  await eventually(async () => (await rig.room()).game.turn.seat === 1);
  api.recover();
  expect(await chat.say("骰子状态")).toMatch(/ann 450、bob 0\n轮到 bob/);
});

describe("a Worker that is killed", () => {
  test("goes on with the same turn, and its alarms ring with no inbound message", async () => {
    const { chat, rig } = await midTurn("onebot");
    await rig.set({ faces: [5] });
    await chat.say("骰子投掷");
    const status = await chat.say("骰子状态");

    // Twelve players take twelve seconds to pause, so some turn is still running at the kill.
    const hurried = platforms.openChat("onebot");
    const others = Array.from({ length: 11 }, (_, index) => ({ user: `${300 + index}` }));
    await startGame(hurried, ["kcd.players 12", "kcd.timeout 1"], others);
    let heardBefore = 0;
    await platforms.worker.restart(() => {
      heardBefore = hurried.notices().length;
    });
    await eventually(() => hurried.notices().length > heardBefore);

    expect(await chat.say("骰子状态")).toBe(status);
    await rig.set({ now: START });
    expect(await chat.say("1")).toContain("450 → 500");
    await rig.ringOnTime();
    expect((await eventually(() => chat.notices()[0])).text).toMatch(/^选择超时：ann 本回合的 500 分作废/);
    await hurried.say("骰子结束");
  });

  test("in the middle of a send tells that timeout with its next reply", async () => {
    const { chat, rig } = await midTurn("onebot");
    chat.failNotice("never");
    await rig.ringOnTime();
    await eventually(() => chat.attempts().length > 0);
    await platforms.worker.restart();
    expect(await chat.say("骰子状态")).toMatch(new RegExp(`^${NOTICE}\n.*轮到 @202`, "s"));
  });
});
