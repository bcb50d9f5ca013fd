import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { TERMINAL_ACCOUNT } from "../../src/platforms/onebot/terminal-account.ts";
import {
  DISCORD_BOT_TOKEN,
  discordClient,
  discordInteraction,
  discordText,
  slashData,
  startDiscordApi,
} from "../support/discord.ts";
import { eventually } from "../support/mock-server.ts";
import { connectOneBot, ONEBOT_SETTINGS, ONEBOT_TOKEN, onebotClient, onebotEvent } from "../support/onebot.ts";
import { QQ_ACCESS_TOKEN, QQ_APP_SECRET, qqClient, qqEvent, startQqApi } from "../support/qq.ts";
import { startWorker } from "../support/worker.ts";

const [discordApi, qqApi] = await Promise.all([startDiscordApi(), startQqApi()]);
const worker = await startWorker({
  settings: {
    ...discordApi.settings,
    ...qqApi.settings,
    ...ONEBOT_SETTINGS,
    SUPERUSERS: "qq:BOSS",
    DEFAULTS: { exit: "on" },
  },
});
const discord = discordClient(worker);
const qq = qqClient(worker, qqApi);
const onebot = onebotClient(worker);
afterAll(() => Promise.all([worker.stop(), discordApi.stop(), qqApi.stop()]));

/** A hidden roll whose total appears nowhere in the command. */
const HIDDEN = ".rh 1d1+43209*2000";
const TOTAL = "86418001";

const thrice = (deliver) => Promise.all([deliver(), deliver(), deliver()]);

async function connect(options) {
  const client = await connectOneBot(worker, options);
  onTestFinished(() => client.close());
  return client;
}

describe("Discord", () => {
  test("/r is answered inline, and its button rolls again for whoever presses it", async () => {
    const first = await discord.slash("r", { expr: "4d6kh3 @everyone <@&9>" }, { name: "ann" });
    expect(first).toMatchObject({ type: 4, ephemeral: false, data: { allowed_mentions: { parse: [] } } });
    const [faces, total] = /\[(.*)\] = (\d+)$/.exec(first.text).slice(1);
    const [, ...kept] = faces.match(/\d/g).map(Number).sort();
    expect([kept.length, Number(total)]).toEqual([3, kept[0] + kept[1] + kept[2]]);
    const again = await discord.press(first.controls[0], { user: "202", name: "bob" });
    expect([again.type, again.text]).toEqual([4, expect.stringMatching(/^bob .*4d6kh3/s)]);
  });

  test("a bad expression, an unknown command and a forbidden change are explained to the sender alone", async () => {
    for (const answer of [
      await discord.slash("r", { expr: "2d6+" }),
      await discord.say("hello"),
      await discord.say("骰子房规 C0"),
    ])
      expect(answer).toMatchObject({ type: 4, ephemeral: true });
    expect((await discord.say("骰子房规 C0", { admin: true, channel: "710" })).ephemeral).toBe(false);
  });

  test("a command, option or button of another version rolls nothing", async () => {
    const answers = await Promise.all([
      discord.slash("gone"),
      discord.slash("r", { formula: "d6" }),
      discord.slash("r", { constructor: "d6" }),
      discord.slash("r", { expr: 6 }),
      discord.slash("do"),
      discord.press({ type: 2, custom_id: "0|0||.r" }),
    ]);
    for (const answer of answers)
      expect(answer).toMatchObject({ ephemeral: true, text: expect.stringContaining("out of date") });
  });

  test("a card pasted into the modal is autocompleted, and another player can roll on it", async () => {
    const ann = { user: "211", name: "ann", channel: "711", locale: "zh-CN" };
    const modal = await discord.slash("st import", {}, ann);
    expect(modal.type).toBe(9);
    await discord.submit(modal, "侦查73\n占星术41", ann);
    expect(await discord.suggest("ra", { skill: "占星" }, "skill", ann)).toContain("占星术");
    expect((await discord.suggest("ra", { skill: "" }, "skill", ann)).length).toBeLessThanOrEqual(25);
    expect(await discord.suggest("gone", { skill: "" }, "skill", ann)).toEqual([]);
    const bob = { user: "212", channel: "711" };
    expect((await discord.slash("ra", { skill: "侦查", player: { user: "211", name: "ann" } }, bob)).text).toMatch(
      /ann.*\/73/s,
    );
    expect((await discord.say("ra 侦查 <@211>", bob)).text).toContain("/73");
  });

  test("a modal that is full may have cut a value, so nothing is stored", async () => {
    const from = { user: "213" };
    const answer = await discord.submit(await discord.slash("st import", {}, from), "占星术7".padStart(4000), from);
    expect(answer).toMatchObject({ ephemeral: true, text: expect.stringContaining("Nothing changed") });
    expect(await discord.suggest("ra", { skill: "占星术" }, "skill", from)).toEqual([]);
  });

  test("a log arrives as a file", async () => {
    const from = { channel: "712", admin: true };
    await discord.say(".log new 雾都", from);
    await discord.slash("r", { expr: "3d1 侦查" }, from);
    const first = await discord.say(".log get 雾都 csv", from);
    const { method, body, file } = await eventually(() => discordApi.sentWith(first.token)[0]);
    expect([first.type, method, body.attachments]).toEqual([5, "PATCH", [{ id: "0", filename: "雾都.csv" }]]);
    expect(file).toMatchObject({ name: "雾都.csv", content: expect.stringMatching(/^\ufeff.*3d1 侦查/s) });
  });
});

describe("official QQ", () => {
  test(".ra70 is answered with no nickname or role, and chat is not", async () => {
    const chat = await qq.deliver(qqEvent("晚上好", { t: "GROUP_MESSAGE_CREATE" }));
    expect(await qq.say("/ra70")).toMatch(/D100=\d+\/70/);
    expect(qqApi.repliesTo(chat)).toEqual([]);
  });

  test("with no role, only a superuser may set the house rule", async () => {
    expect(await qq.say("骰子房规 C2", { user: "NOBODY" })).toContain("qq:NOBODY");
    expect(await qq.say("骰子房规 C2", { user: "BOSS" })).toContain("C2");
  });

  test("a log arrives as a file, or by the page", async () => {
    const from = { group: "LOGGED", role: "admin" };
    await qq.say(".log new 雾都", from);
    await qq.say(".r 3d1 侦查", from);
    await qq.say(".log get 雾都", from);
    const { body } = await qqApi.waitFor(({ path }) => path.endsWith("/files"));
    expect(Buffer.from(body.file_data, "base64").toString()).toContain(".r 3d1 侦查");
    expect(await qq.say(".log get 雾都 p1", from)).toContain(".r 3d1 侦查");
  });
});

describe("OneBot", () => {
  test("a house rule outlives a restart, and chat gets silence", async () => {
    const before = await onebot.say("骰子房规", { group: 720 });
    await onebot.say("骰子房规 C3", { group: 720, role: "owner" });
    const after = await onebot.say("骰子房规", { group: 720 });
    await worker.restart();
    expect([after === before, await onebot.say("骰子房规", { group: 720 })]).toEqual([false, after]);
    expect(await onebot.say("晚上好")).toBe("");
  });

  test.each([
    [".deck add", "团务"],
    [".persona import", "团务"],
    [".st import", "导入"],
    [".pc import", "导入"],
    [".npc import", "导入"],
  ])("%s says that no file arrives, and names the part of the page that takes one", async (command, part) => {
    expect(await onebot.say(command, { group: 728, role: "admin" })).toMatch(new RegExp(`收不到文件.*web.*${part}`));
  });

  test(".forget me drops its sender's waiting replies, whichever account holds them, and nobody else's", async () => {
    const lost = await connect({ account: 100041 });
    lost.retcode = null;
    for (const user of [41, 42]) await lost.say(`.r ${user}d1`, { user });
    await lost.close();
    const elsewhere = await connect({ account: 100042 });
    for (const text of [".forget me", ".forget me confirm"]) await elsewhere.say(text, { user: 41 });
    const fresh = await connect({ account: 100041 });
    await fresh.waitFor(({ text }) => text.endsWith("42"));
    expect(fresh.actions).toHaveLength(1);
  });

  test("the platform's own notice is in the channel's language", async () => {
    const from = { group: 729, role: "admin", account: 100029 };
    for (const text of [".config lang en", ".log new fog", ".r 3d1"]) await onebot.say(text, from);
    expect(await onebot.say(".log get fog", from)).toMatch(/^The file could not be sent/);
  });

  test("a log arrives as a file down the WebSocket, and as a page without one", async () => {
    const from = { group: 721, role: "admin", account: 100021 };
    await onebot.say(".log new 雾都", from);
    await onebot.say(".r 3d1 侦查", from);
    expect(await onebot.say(".log get 雾都", from)).toMatch(/^文件没能发出.*\.r 3d1 侦查/s);
    const client = await connect(from);
    await client.say(".log get 雾都", from);
    const [{ action, params }] = client.actions;
    expect([action, params.group_id, params.name]).toEqual(["upload_group_file", 721, "雾都.txt"]);
    expect(Buffer.from(params.file.replace("base64://", ""), "base64").toString()).toContain(".r 3d1 侦查");
  });
});

describe("a hidden result reaches the roller and no public message, log or other user", () => {
  test("on Discord", async () => {
    const from = { channel: "730", admin: true };
    await discord.say(".log new a", from);
    const first = await discord.say(HIDDEN, from);
    expect(first).toMatchObject({ type: 4, ephemeral: true, text: expect.stringContaining(TOTAL) });
    const { body: seal } = await eventually(() => discordApi.sentWith(first.token)[0]);
    expect([seal.flags, seal.content]).toEqual([undefined, expect.stringMatching(/[\da-f]{32}$/)]);
    expect(await discord.slash("peek", {}, from)).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining(TOTAL),
    });
    expect((await discord.slash("peek", {}, { ...from, user: "299" })).text).not.toContain(TOTAL);
    const { token } = await discord.say(".log get a", from);
    expect((await eventually(() => discordApi.sentWith(token)[0])).file.content).toContain(seal.content.slice(-32));
    expect(JSON.stringify(discordApi.calls)).not.toContain(TOTAL);
  });

  test("on official QQ, where it may not be deliverable", async () => {
    const from = { group: "HIDING", user: "KEEPER", role: "admin" };
    await qq.say(".log new a", from);
    expect(await qq.say(HIDDEN, from)).toMatch(/封印：[\da-f]{32}$/);
    qqApi.fail({ status: 400, body: { err_code: 40054013 } }, { times: 1, path: /^\/v2\/users/ });
    expect(await qq.say(HIDDEN, from)).toContain(".peek");
    for (const text of [".peek", ".log get a"]) await qq.say(text, from);
    await qq.say(".peek", { group: null, user: "PLAYER" });
    await qq.say(".peek", { group: null, user: "KEEPER" });
    const told = qqApi.calls.filter(({ body }) => body.content?.includes(TOTAL)).map(({ path }) => path);
    expect(told).toEqual(Array(3).fill("/v2/users/KEEPER/messages"));
  });

  test("on OneBot, with and without a WebSocket", async () => {
    const from = { group: 731, user: 231, role: "admin", account: 100031 };
    await onebot.say(".log new a", from);
    const said = [
      await onebot.say(HIDDEN, from),
      await onebot.say(".peek", from),
      await onebot.say(".log get a", from),
    ];
    expect(said[0]).toContain(".peek");
    expect(said.join()).not.toContain(TOTAL);
    expect(await onebot.say(".peek", { ...from, group: null })).toContain(TOTAL);
    const client = await connect(from);
    await client.say(HIDDEN, from);
    const told = client.actions.filter(({ text }) => text.includes(TOTAL));
    expect(told).toMatchObject([{ action: "send_private_msg", params: { user_id: 231 } }]);
  });

  async function link(inPrivate, user) {
    const [code] = /(?:[\dA-F]{4}-){3}[\dA-F]{4}/.exec(await inPrivate(".link"));
    await qq.say(`.link ${code}`, { user });
    for (const say of [inPrivate, inPrivate, (text) => qq.say(text, { user })]) await say(".link confirm");
  }

  test("from a QQ group to a linked Discord chat", async () => {
    await link(async (text) => (await discord.say(text, { user: "232", channel: null })).text, "TODISCORD");
    expect(await qq.say(HIDDEN, { user: "TODISCORD" })).toMatch(/封印：[\da-f]{32}$/);
    const told = discordApi.calls.filter(({ body }) => body.content?.includes(TOTAL));
    expect(told.map(({ path }) => path)).toEqual(["/channels/5232/messages"]);
  });

  test("from a QQ group to a linked OneBot chat, though a terminal connected later", async () => {
    const client = await connect({ account: 100033 });
    await connect({ account: TERMINAL_ACCOUNT });
    await link((text) => client.say(text, { user: 233, group: null }), "TOONEBOT");
    expect(await qq.say(HIDDEN, { user: "TOONEBOT" })).toMatch(/封印：[\da-f]{32}$/);
    expect(client.actions.at(-1)).toMatchObject({ params: { user_id: 233 }, text: expect.stringContaining(TOTAL) });
  });
});

describe("an event delivered three times at once applies once", () => {
  test("on Discord", async () => {
    const from = { user: "240" };
    await discord.say(".st 侦查50", from);
    const interaction = discordInteraction(2, slashData("do", { command: ".st 侦查-1" }), from);
    expect((await thrice(() => discord.deliver(interaction))).filter(({ ephemeral }) => !ephemeral)).toHaveLength(1);
    expect((await discord.say(".ra 侦查", from)).text).toContain("/49");
  });

  test("on official QQ, where even a plain roll is made once", async () => {
    const from = { user: "REPEATED" };
    await qq.say(".st 侦查50", from);
    const events = [qqEvent(".st 侦查-1", from), qqEvent(".r d100", from)];
    for (const event of events) await thrice(() => qq.deliver(event));
    await qq.deliver({ ...events[0], id: "another", t: "GROUP_MESSAGE_CREATE" });
    expect(await qq.say(".ra 侦查", from)).toContain("/49");
    expect(events.map(({ d }) => qqApi.calls.filter(({ body }) => body.msg_id === d.id).length)).toEqual([1, 1]);
  });

  test("on OneBot", async () => {
    const from = { user: 241 };
    await onebot.say(".st 侦查50", from);
    const event = onebotEvent(".st 侦查-1", from);
    // A copy that comes after the first was answered gets the same reply.
    expect([...new Set((await thrice(() => onebot.deliver(event))).filter(Boolean))]).toEqual([
      expect.stringContaining("50 → 49"),
    ]);
    expect(await onebot.say(".ra 侦查", from)).toContain("/49");
  });
});

describe("a turn that times out is announced unprompted", () => {
  async function startGame(say) {
    for (const text of [".config kcd.timeout 1", "骰子开局"]) await say(text, 1);
    await say("骰子加入", 2);
    await say("骰子开始", 1);
  }

  test.concurrent("on Discord, with the board and a ping, after a lobby played by its buttons", async () => {
    const from = (user) => ({ user, channel: "750", admin: true, locale: "zh-CN" });
    await discord.say(".config kcd.timeout 1", from("251"));
    const lobby = await discord.slash("kcd new", {}, from("251"));
    const joined = await discord.press(lobby.controls[0], from("252"));
    const started = await discord.press(
      joined.controls.find(({ custom_id }) => custom_id.includes("start")),
      from("251"),
    );
    expect([joined.type, started.type, started.data.allowed_mentions.users]).toEqual([7, 4, ["251"]]);
    const { body } = await eventually(() => discordApi.sentWith(started.token)[0]);
    expect([discordText(body.content), body.components.length]).toEqual([
      expect.stringMatching(/选择超时.*<@252>/s),
      1,
    ]);
  });

  test.concurrent("on official QQ", async () => {
    await startGame((text, user) => qq.say(text, { user: `P${user}`, group: "PLAYING", role: "admin" }));
    const { path, body } = await qqApi.waitFor(({ body }) => body.content?.includes("选择超时"));
    expect([path, typeof body.msg_id, body.msg_seq > 1]).toEqual(["/v2/groups/PLAYING/messages", "string", true]);
  });

  test.concurrent("on OneBot", async () => {
    const client = await connectOneBot(worker, { account: 100051 });
    await startGame((text, user) => client.say(text, { user, group: 751, role: "admin" }));
    expect((await client.waitFor(({ text }) => text.includes("选择超时"))).params.message).toContainEqual({
      type: "at",
      data: { qq: "2" },
    });
    await client.close();
  });
});

describe("with exit on, a group's data goes when the bot is removed, and cards stay", () => {
  async function checkExit(say, others, removal) {
    for (const text of [".set 7", ".st 侦查61"]) await say(text);
    await others();
    expect(await say(".r")).toMatch(/d7/i);
    await removal();
    expect([await say(".r"), await say(".ra 侦查")]).toEqual([
      expect.stringMatching(/d100/i),
      expect.stringContaining("/61"),
    ]);
  }

  test("on official QQ", async () => {
    const notify = (t) => () => qq.deliver({ op: 0, t, d: { group_openid: "LEFT", timestamp: 1 } });
    await checkExit(
      (text) => qq.say(text, { group: "LEFT", user: "STAYS", role: "owner" }),
      notify("GROUP_MSG_REJECT"),
      notify("GROUP_DEL_ROBOT"),
    );
  });

  test("on OneBot", async () => {
    const notice = { post_type: "notice", notice_type: "group_decrease", self_id: 100001, group_id: 760 };
    const notify = (sub_type, user_id) => () => onebot.deliver({ ...notice, sub_type, user_id });
    await checkExit(
      (text) => onebot.say(text, { group: 760, user: 260, role: "owner" }),
      notify("kick", 261),
      notify("kick_me", 100001),
    );
  });
});

test("the Worker's log holds no secret, token or hidden result", () => {
  for (const secret of [
    DISCORD_BOT_TOKEN,
    "interaction-token",
    QQ_APP_SECRET,
    QQ_ACCESS_TOKEN,
    ONEBOT_TOKEN,
    TOTAL,
    "Uncaught",
  ])
    expect(worker.output).not.toContain(secret);
});
