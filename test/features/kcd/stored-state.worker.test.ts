import { afterAll, beforeAll, describe, expect, test } from "vitest";
import frozen from "../../fixtures/game-state-1.json";
import { eventually } from "../../support/mock-server.ts";
import { ANN, BOB, PLATFORMS, startPlatforms } from "./chats.ts";
import { RIGGED, rigOf, START, soon } from "./rig.ts";

let platforms: Awaited<ReturnType<typeof startPlatforms>>;
beforeAll(async () => {
  platforms = await startPlatforms(RIGGED);
});
afterAll(() => platforms.stop());

async function opened(room, platform = "onebot") {
  const chat = platforms.openChat(platform, room.route?.channel ?? room.route?.id);
  const rig = rigOf(platforms.worker, chat.channel);
  await rig.set({ now: START });
  await rig.call("plant", typeof room === "string" ? room : JSON.stringify(room));
  return { chat, rig };
}

// Deployed objects hold these. If one fails, teach the code the old format; never edit the fixture.
describe("the first stored format opens", () => {
  test("as a lobby", async () => {
    const { chat } = await opened(frozen.lobby);
    expect(await chat.say("骰子开始", ANN)).toContain("顺序：ann、bob");
  });

  test.each(PLATFORMS)("as a turn on %s, which goes on", async (platform) => {
    const { chat } = await opened(frozen.choosing[platform], platform);
    expect(await chat.say("骰子状态")).toContain("ann 掷出 [1]⚃ [2]⚄ [3]⚅\nann 本回合已有 300 分。");
    expect(await chat.say("2", ANN)).toContain("300 → 350\n提示：再掷的爆骰率为 44.4%");
  });

  test.each(PLATFORMS)("as a turn on %s, which times out along its route", async (platform) => {
    const room = frozen.choosing[platform];
    const { chat, rig } = await opened(room, platform);
    chat.tokens?.push(room.route.token);
    await rig.set({ now: room.game.deadline });
    await rig.call("ring");
    expect((await eventually(() => chat.notices()[0])).text).toMatch(/^选择超时：ann 本回合的 300 分作废/);
  });

  test("as a paused game with a timeout untold", async () => {
    const { chat } = await opened(frozen.paused);
    expect(await chat.say("骰子状态", BOB)).toMatch(
      /^选择超时：跳过 bob 的回合。\n游戏继续。\n.*ann 450、bob 0\n轮到 @201/,
    );
  });

  test("as a result that has yet to reach D1", async () => {
    const { chat, rig } = await opened(frozen.won);
    await rig.set({ now: frozen.won.results[0].retryAt });
    await rig.call("ring");
    await soon(() => chat.say("骰子排行")).toContain("1. ann：1 胜 / 1 局，单回合最高 450");
  });
});

test.each([
  ["is not JSON", '{"token":"private-token'],
  ["has another shape", '{"format":1,"game":"private-token"}'],
])("a stored value that %s is logged without being quoted, and its channel can play again", async (_flaw, stored) => {
  const logged = () => platforms.worker.output.split("game_unreadable").length;
  const before = logged();
  const { chat } = await opened(stored);
  expect(await chat.say("骰子开局")).toContain("开了一局");
  expect(await chat.say("骰子加入", BOB)).toContain("ann、bob");
  await soon(logged).toBe(before + 1);
  expect(platforms.worker.output).not.toContain("private-token");
});
